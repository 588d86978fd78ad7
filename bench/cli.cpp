// The command line's time for a line of a large file, beside the library's time for the same work
// on lines that are already in memory. Then the time that the tool takes to start. The tool reads
// on a second thread, so its elapsed time and its processor time are both given.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <urigram/convert.hpp>
#include <urigram/fields.hpp>
#include <urigram/hostname.hpp>
#include <urigram/origin.hpp>
#include <urigram/request_target.hpp>
#include <urigram/template.hpp>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <urigram/urigram.hpp>

#include "bench/support/race.hpp"
#include "bench/support/shapes.hpp"

namespace {

using Lines = std::vector<std::string>;

double nanoseconds_used(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return 1e9 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

/// The times that one job took, in nanoseconds.
struct Times {
  std::vector<double> elapsed;
  std::vector<double> processor;

  /// `who` does the work: RUSAGE_SELF or RUSAGE_CHILDREN.
  template <class Job>
  void add(int who, Job job) {
    using Clock = std::chrono::steady_clock;
    const double used = nanoseconds_used(who);
    const Clock::time_point start = Clock::now();
    job();
    elapsed.push_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
    processor.push_back(nanoseconds_used(who) - used);
  }
};

/// The program reads `input`, and its output is thrown away.
void run_program(Lines words, const std::string& input) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
    std::fprintf(stderr, "%s failed\n", arguments[0]);
    std::exit(2);
  }
  posix_spawn_file_actions_destroy(&files);
}

/// With fewer, the tool's start and the first use of its buffers would be most of the time.
constexpr std::size_t fewest_lines = 200;

/// A corpus, and a file that repeats it.
class Workload {
 public:
  Workload(std::string tool, std::string name, Lines lines, std::size_t lines_wanted)
      : tool_(std::move(tool)),
        name_(std::move(name)),
        lines_(std::move(lines)),
        repeats_(std::max(lines_wanted, fewest_lines) / lines_.size() + 1),
        path_(std::filesystem::temp_directory_path() /
              ("urigram-bench-" + std::to_string(getpid()))) {
    std::ofstream file(path_);
    for (std::size_t i = 0; i < repeats_; ++i) {
      for (const std::string& line : lines_) file << line << '\n';
    }
  }
  Workload(const Workload&) = delete;
  ~Workload() { unlink(path_.c_str()); }

  template <class Job>
  const Workload& race(Lines command, Job job) const {
    std::string title;
    for (const std::string& word : command) title += word + ' ';
    command.insert(command.begin(), tool_);
    Times library;
    Times tool;
    Times reading;
    for (int round = 0; round < 7; ++round) {
      library.add(RUSAGE_SELF, [&] {
        for (std::size_t i = 0; i < repeats_; ++i) {
          for (const std::string& line : lines_) urigram::bench::keep(job(line));
        }
      });
      tool.add(RUSAGE_CHILDREN, [&] { run_program(command, path_); });
      reading.add(RUSAGE_CHILDREN, [&] { run_program({"cat"}, path_); });
    }
    const auto count = static_cast<double>(repeats_ * lines_.size());
    // Unlike its elapsed time, the library's processor time does not grow on a busy machine.
    const double own = median(library.processor) / count;
    const double elapsed = median(tool.elapsed) / count;
    const double processor = median(tool.processor) / count;
    std::printf(
        "%s\t%-32s\tlibrary %6.1f ns\telapsed %6.1f ns %5.2fx\tprocessor %6.1f ns %5.2fx\tcat "
        "%5.1f ns\n",
        name_.c_str(), title.c_str(), own, elapsed, elapsed / own, processor, processor / own,
        median(reading.processor) / count);
    return *this;
  }

 private:
  std::string tool_;
  std::string name_;
  Lines lines_;
  std::size_t repeats_;
  std::string path_;
};

auto parse_line(const std::string& line) {
  return urigram::parse(line, urigram::Rule::iri_reference);
}

void race_shapes(const std::string& tool, const Lines& web) {
  const auto check_line = [](const std::string& line) {
    const auto view = parse_line(line);
    return view ? 0 : view.error().message().size();
  };
  for (const auto& shape : urigram::bench::shapes(web)) {
    const std::string name = shape.name;
    if (name != "20 bytes" && name != "invalid" && name != "megabyte") continue;
    Workload(tool, name, shape.inputs, 20'000'000 / shape.inputs.front().size())
        .race({"check"}, check_line)
        .race({"parse", "--json"}, check_line);
  }
}

void race_operations(const std::string& tool, const Lines& web) {
  using namespace urigram;
  const View base = *parse("http://example.com/a/b");
  Reference out;
  const auto parsed = [](auto job) {
    return [job](const std::string& line) {
      const auto view = parse_line(line);
      if (view) job(*view);
      return view.has_value();
    };
  };
  Workload(tool, "web.txt", web, 500'000)
      .race({"parse", "--get", "{host}"}, parse_line)
      .race({"parse", "--json"}, parse_line)
      .race({"normalize"}, parsed([&](const View& view) { normalize(view, out); }))
      .race({"resolve", std::string(base.str())},
            parsed([&](const View& view) { bench::keep(resolve(base, view, out)); }))
      .race({"edit", "--set", "port=81"},
            parsed([&](const View& view) { bench::keep((out = view).set_port("81")); }))
      .race({"repair"}, [](const std::string& line) { return repair(line); })
      .race({"convert", "--to", "iri"},
            [](const std::string& line) { return convert(line, Form::iri); })
      .race({"convert", "--to", "sri-json"},
            [](const std::string& line) { return convert(line, Form::sri_json); });
}

/// What crawlers and servers run, on the lines of one shape.
void race_requests(const std::string& tool, const std::string& name, const Lines& urls) {
  using namespace urigram;
  const std::size_t count = 10'000'000 / urls.front().size();
  const Schemes schemes;
  const Normalization how(Level::scheme, schemes);
  Reference out;
  const auto view = [](const std::string& line) { return parse_line(line).value_or(View()); };
  Workload(tool, name, urls, count)
      .race({"parse", "--aligned", "--get", "{host}"}, parse_line)
      .race({"parse", "--get", "{origin}"}, [&](auto& line) { return origin(view(line), how); })
      .race({"parse", "--get", "{target}"}, [&](auto& line) { return origin_form(view(line)); })
      .race({"normalize", "--level", "scheme", "--to", "uri"},
            [&](auto& line) { return normalize_uri(view(line), out, how), 0; })
      .race({"edit", "--unset-glob", "query.utm_*", "--sort-query"}, [&](auto& line) {
        (out = view(line)).erase_parameters_matching("utm_*");
        return out.sort_parameters(), 0;
      });

  const auto each = [&](auto make) {
    Lines lines;
    for (const std::string& url : urls) lines.push_back(make(url));
    return lines;
  };
  const auto target = [&](auto& url) { return origin_form(view(url)).value_or("/"); };
  Workload(tool, name, each(target), count)
      .race({"check", "--rule", "origin-form"},
            [](auto& line) { return parse_target(line, TargetForm::origin); });
  std::string expansion;
  Workload(tool, name, each([](auto& url) { return url + "{?q}"; }), count)
      .race({"expand", "--vars", R"({"q":"a b"})"}, [&](auto& line) {
        const auto parsed = UriTemplate::parse(line);
        return parsed && parsed->expand({{"q", "a b"}}, expansion);
      });
}

void race_grammars(const std::string& tool, const Lines& web) {
  using namespace urigram;
  Lines hosts;
  Lines addresses;
  for (const std::string& line : web) {
    const auto view = parse(line);
    if (!view || !view->host() || !check_hostname(*view->host())) continue;
    addresses.push_back("mailto:ann@" + hosts.emplace_back(*view->host()) + "?subject=a");
  }
  const testing::Language host = *testing::Language::named("host");
  const testing::Language name = *host.capturing({"reg-name"});
  Workload(tool, "hosts", hosts, 200'000)
      .race({"check", "--rule", "hostname"}, check_hostname)
      .race({"check", "--rule", "host"}, [&](auto& line) { return host.check(line); })
      .race({"parse", "--rule", "host", "--get", "{reg-name}"},
            [&](auto& line) { return name.parse(line); });
  Workload(tool, "mailto", addresses, 20'000)
      .race({"parse", "--get", "{fields.to}"},
            [](auto& line) { return fields_of(*parse(line), "to"); })
      .race({"parse", "--json"}, [](auto& line) { return fields_of(*parse(line)); });
}

void race_json_inputs(const std::string& tool, const Lines& web) {
  using namespace urigram;
  Lines documents;
  Lines requests;
  for (const std::string& line : web) {
    if (const auto document = convert(line, Form::sri_json)) documents.push_back(*document);
    write_line(testing::Request{.input = line, .rule = "uri-reference"}, requests.emplace_back());
    requests.back().pop_back();
  }
  Workload(tool, "web.txt", documents, 200'000)
      .race({"convert", "--to", "uri"},
            [](const std::string& line) { return convert(line, Form::uri); });
  Workload(tool, "web.txt", requests, 200'000).race({"adapter"}, [](const std::string& line) {
    return testing::answer(*testing::read_request(line));
  });
}

void race_start(const std::string& tool) {
  Times ours;
  Times least;
  for (int round = 0; round < 101; ++round) {
    ours.add(RUSAGE_CHILDREN, [&] {
      run_program({tool, "parse", "http://example.com/"}, "/dev/null");
    });
    least.add(RUSAGE_CHILDREN, [] { run_program({"true"}, "/dev/null"); });
  }
  std::printf("start\tparse %.2f ms\ttrue %.2f ms\n", median(ours.processor) / 1e6,
              median(least.processor) / 1e6);
}

}  // namespace

int main(int argc, char** argv) {
  using urigram::bench::read_corpus;
  const std::string tool = std::filesystem::path(argv[0]).parent_path() / "../urigram";
  for (const char* name : {"web.txt", "long.txt", "rdf.txt", "iri.txt"}) {
    Workload(tool, name, read_corpus(argc, argv, name), 2'000'000).race({"check"}, parse_line);
  }
  const Lines web = read_corpus(argc, argv, "web.txt");
  race_shapes(tool, web);
  race_operations(tool, web);
  race_json_inputs(tool, web);
  race_requests(tool, "web.txt", web);
  for (const auto& [name, rule, inputs] : urigram::bench::shapes(web)) {
    if (name == "20 bytes" || name == "megabyte") race_requests(tool, name, inputs);
  }
  race_grammars(tool, web);
  race_start(tool);
}

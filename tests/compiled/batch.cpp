#include "tests/compiled/batch.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "compiler/emit/c_text.hpp"
#include "tester/running/child.hpp"
#include "tests/oracle/guarded_page.hpp"

namespace urigram::oracle {
namespace {

struct Span {
  const char* data;
  std::size_t size;

  friend bool operator==(const Span&, const Span&) = default;
};

using Parse = bool(const char*, std::size_t, Span*, std::size_t*);
using All = std::size_t(const char*, std::size_t, Span*, std::size_t);

// The fields of a header are an array of spans in all but name.
constexpr std::string_view parse_export = R"(
bool parse_$n(const char *text, size_t size, void *fields, size_t *offset) {
  return g$n_parse(text, size, (g$n_fields *)fields, offset);
}
)";
constexpr std::string_view all_export = R"(
size_t all_$n_$capture(const char *text, size_t size, void *matches, size_t capacity) {
  return $function(text, size, (g$n_span *)matches, capacity);
}
)";

std::string output_of(const Result<testing::Completion>& run) {
  if (!run) throw std::runtime_error(run.error().message());
  if (!run->succeeded || !run->errors.empty()) throw std::runtime_error(run->errors);
  return run->output;
}

std::string run_re2c(std::vector<std::string> arguments, const std::string& source) {
  arguments.insert(arguments.begin(), "re2c");
  const Result<testing::Completion> run =
      testing::run_to_end(arguments, source, std::chrono::seconds(15));
  // The tool refuses such a grammar too.
  if (run && !run->has_exited) throw compiler::GrammarError{"", {}, "re2c ran out of time"};
  return output_of(run);
}

std::vector<Span> outermost(compiler::RuleId rule, const compiler::Match& match,
                            std::string_view text) {
  std::vector<Span> spans;
  const compiler::Capture* open = nullptr;
  for (const compiler::Capture& capture : match.captures) {
    if (open != nullptr && capture.depth > open->depth) continue;
    open = capture.rule == rule ? &capture : nullptr;
    if (open != nullptr)
      spans.push_back({text.data() + capture.begin, capture.end - capture.begin});
  }
  return spans;
}

bool lists(All* all, std::string_view text, const std::vector<Span>& spans) {
  const std::size_t count = spans.size();
  for (const std::size_t capacity : {std::size_t{0}, count / 3, count, count + 1}) {
    std::vector<Span> expected(spans.data(), spans.data() + std::min(count, capacity));
    expected.resize(count + 2);
    std::vector<Span> found(count + 2);
    if (all(text.data(), text.size(), found.data(), capacity) != count) return false;
    if (found != expected) return false;
  }
  return true;
}

}  // namespace

bool can_build_headers() {
  return testing::run_to_end({"re2c", "--version"}) && testing::run_to_end({"cc", "--version"});
}

std::vector<compiler::GrammarError> Batch::add(const compiler::Grammar& grammar,
                                               compiler::CompileOptions options) {
  const std::vector<compiler::RuleId>& captures = options.captures;
  const std::string number = std::to_string(captures_.size());
  options.name = "g" + number;
  const compiler::Compiled header = compile_header(grammar, options, run_re2c);
  source_ += header.text + compiler::filled(parse_export, {{"n", number}});
  compiler::Identifiers fields;
  for (std::size_t i = 0; i < captures.size(); ++i) {
    const std::string function = "g" + number + "_all_" + fields.add(grammar[captures[i]].name);
    if (header.text.find(function + "(") == std::string::npos) continue;
    source_ += compiler::filled(
        all_export, {{"n", number}, {"capture", std::to_string(i)}, {"function", function}});
  }
  captures_.push_back(captures);
  return header.warnings;
}

void Batch::build(const std::vector<std::string>& flags) {
  std::string path = std::filesystem::temp_directory_path() / "urigram-headers-XXXXXX";
  close(mkstemp(path.data()));
  const auto remove = [](const std::string* file) { unlink(file->c_str()); };
  const std::unique_ptr<const std::string, decltype(remove)> removal(&path, remove);
  testing::Command command{"cc",       "-xc",     "-std=c99", "-Wall", "-Wextra", "-pedantic",
                           "-Wshadow", "-shared", "-fPIC",    "-o",    path,      "-"};
  command.insert(command.end(), flags.begin(), flags.end());
  output_of(testing::run_to_end(command, source_));
  library_.reset();
  void* const library = dlopen(path.c_str(), RTLD_NOW);
  if (library == nullptr) throw std::runtime_error("the compiled headers cannot be loaded");
  library_.reset(library, dlclose);
}

const char* Batch::broken_law(std::size_t header, std::string_view text,
                              const compiler::Match& expected, bool compares_captures) const {
  static GuardedPage page;
  const auto symbol = [&](const std::string& name) { return dlsym(library_.get(), name.c_str()); };
  const std::string number = std::to_string(header);
  const auto parse = reinterpret_cast<Parse*>(symbol("parse_" + number));
  const std::vector<compiler::RuleId>& rules = captures_[header];
  constexpr std::size_t max_guarded_size = 2048;
  for (const std::string_view copy :
       text.size() <= max_guarded_size ? page.at_either_end(text) : std::array{text, text}) {
    std::vector<Span> fields(rules.size() + 1, {"stale", 1});
    std::size_t offset = SIZE_MAX;
    if (parse(copy.data(), copy.size(), fields.data(), &offset) != expected.matched ||
        parse(copy.data(), copy.size(), nullptr, nullptr) != expected.matched) {
      return "the verdict is the oracle's";
    }
    if (offset != expected.offset) return "the offset is the oracle's";
    for (std::size_t i = 0; compares_captures && i < rules.size(); ++i) {
      const std::vector<Span> spans = outermost(rules[i], expected, copy);
      if (fields[i] != (spans.empty() ? Span{} : spans.back())) return "a field is the last match";
      const auto all = reinterpret_cast<All*>(symbol("all_" + number + "_" + std::to_string(i)));
      if (all == nullptr ? spans.size() > 1 : !lists(all, copy, spans))
        return "each match is given";
    }
  }
  return nullptr;
}

}  // namespace urigram::oracle

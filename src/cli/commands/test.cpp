#include <algorithm>
#include <csignal>
#include <random>
#include <thread>
#include <urigram/display.hpp>

#include "cli/command.hpp"
#include "cli/commands/test_display.hpp"
#include "cli/display/width.hpp"
#include "cli/input/inputs.hpp"
#include "tester/reports/known_failures.hpp"
#include "tester/running/run.hpp"

namespace urigram::cli {
namespace {

using Outcome = testing::ParserReport::Outcome;

constinit testing::Interrupt test_interrupt;

/// Adapters are in process groups of their own, so only we hear these, and we end them in order.
void wind_up_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::signal(signal, [](int) { test_interrupt.raise(); });
  }
}

template <class Enum>
Store onto_end_of(std::vector<Enum>& list,
                  std::optional<Enum> (*named)(std::string_view) noexcept) {
  return [&list, named](const std::string& name) { into(list.emplace_back(), named)(name); };
}

/// However it is spaced. A line of an array or of an indented object counts too, so that it gets an
/// error and is not quietly tested as a URI.
bool is_json(std::string_view line) {
  const std::size_t quote = line.find_first_not_of(" \t[{");
  if (quote == std::string_view::npos || line[quote] != '"') return false;
  return line.find('{') < quote || line.substr(quote).starts_with("\"input\":");
}

bool fails_the_run(const testing::ParserReport& parser) {
  const auto fails = [](const auto& finding) {
    return finding.standing == testing::Standing::fails;
  };
  return !parser.stale.empty() ||
         std::any_of(parser.findings.begin(), parser.findings.end(), fails);
}

class TestCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "test",
        .summary = "Test and fuzz other parsers, and list the causes of their faults",
        .details =
            "Runs the default suites for each operation that an adapter declares, groups the "
            "disagreements by cause, and shows each cause with a minimal input, both answers and "
            "the RFC section.\nAn adapter is a program that answers JSON Lines as 'urigram "
            "adapter' does. Give its command after --, or name a bundled one.",
        .operands = {{"COMMAND", "An adapter and its arguments, after --", into(command_),
                      Operand::Count::any}},
        .options = options(),
        .examples = {{"Test your own parser", "urigram test -- ./my-adapter"},
                     {"Compare the installed parsers",
                      "urigram test --adapter all --report-html report.html"},
                     {"Fail only on what is new",
                      "urigram test --known known.jsonl --fuzz 10 -- ./my-adapter"},
                     {"See how each reads one input",
                      "urigram test --adapter all --show 'http://0x7f.1/'"}},
    };
  }

  Exit run(Console& console) override {
    const testing::Setup setup = make_setup();
    if (shown_input_) return show(setup, console);
    Reporter reporter(console);
    read_files(reporter);
    if (reporter.exit() != Exit::success) return Exit::trouble;
    // A report that cannot be written should be known of before the run, not after it.
    for (const auto& [path, format] : report_files()) File::create(path);
    wind_up_on_signals();
    choose_fuzzing(console);
    const testing::Report report =
        test_parsers(setup, plan_, test_interrupt, [&](const auto& progress) {
          if (!console.progress_is_due()) return;
          console.show_progress(with_commas(progress.inputs) + " inputs, " +
                                with_commas(progress.disagreements) + " disagreements, " +
                                std::to_string(progress.parsers_done) + " of " +
                                std::to_string(setup.entrants.size()) + " parsers done");
        });
    console.show_progress("");
    for (const auto& [path, format] : report_files()) write_file(path, format(report));
    if (new_known_) write_file(*new_known_, write_known_failures(report, plan_.known));
    if (!writes_to_standard_output()) display_report(report, console.out());

    if (!complain_of_untested(report.parsers, console)) return Exit::trouble;
    if (!new_known_ && std::any_of(report.parsers.begin(), report.parsers.end(), fails_the_run)) {
      return Exit::finding;
    }
    return test_interrupt.is_raised() ? Exit::trouble : Exit::success;
  }

 private:
  using Format = std::string (*)(const testing::Report&);

  std::vector<Option> options() {
    const auto add_file = [this](const std::string& path) { files_.push_back(path); };
    return {
        {"--adapter", "NAME", "A bundled adapter, or 'all' for those that are installed",
         into(adapters_)},
        {"--op", "OP", "Test only this operation", onto_end_of(plan_.ops, testing::op_named),
         names_of(testing::all_ops)},
        {"--rule", "RULE", "Parse only by this rule", onto_end_of(plan_.rules, rule_named),
         names_of(all_rules)},
        {"-f,--file", "FILE", "Add inputs, or requests in JSON, one a line", add_file},
        {"--fuzz", "SECONDS", "Go on with random inputs, this long for each parser",
         into(fuzz_seconds_)},
        {"--seed", "NUMBER", "The seed for --fuzz; by default a new one", into(seed_)},
        {"--show", "INPUT", "Only show how each parser reads this input", into(shown_input_)},
        {"--strict", "", "Fail on representation and on other standards too", into(plan_.strict)},
        {"--known", "FILE", "Fail only on findings that are not in it, and on stale entries",
         into(known_)},
        {"--write-known", "FILE", "Accept the findings, and write them for --known",
         into(new_known_)},
        {"--report-json", "FILE", "Write the findings as JSON", into(json_)},
        {"--report-junit", "FILE", "Write them as JUnit XML", into(junit_)},
        {"--report-html", "FILE", "Write them as one self-contained page", into(html_)},
        {"--timeout", "SECONDS", "The wait for an answer before it is a hang; 2 by default",
         into(timeout_)},
        {"-j,--jobs", "NUMBER", "Parsers to test at once; by default one for each core",
         into(jobs_)},
    };
  }

  bool wants_all() const { return std::count(adapters_.begin(), adapters_.end(), "all") != 0; }

  std::vector<testing::Entrant> bundled_entrants(const testing::Catalog& catalog) const {
    const Result<std::vector<std::string>> names = catalog.names();
    if (!names) throw Trouble("cannot find the bundled adapters: " + names.error().message());
    std::vector<testing::Entrant> entrants;
    std::string list = "all";
    for (const std::string& name : *names) {
      if (wants_all() || std::count(adapters_.begin(), adapters_.end(), name) != 0)
        entrants.push_back({name});
      list += ", " + name;
    }
    for (const std::string& name : adapters_) {
      if (name == "all" || std::count(names->begin(), names->end(), name) != 0) continue;
      throw Trouble("'" + printable(name) + "' is not a bundled adapter; the names are " + list);
    }
    return entrants;
  }

  testing::Setup make_setup() const {
    if (!(timeout_ >= 0.01 && timeout_ <= 3600))
      throw Trouble("--timeout must be from 0.01 to 3600");
    if (jobs_ == 0) throw Trouble("--jobs must be at least 1");
    const std::chrono::duration<double> timeout(timeout_);
    testing::Setup setup{{},
                         testing::Catalog::installed(),
                         std::chrono::duration_cast<testing::Duration>(timeout),
                         jobs_};
    if (!adapters_.empty()) setup.entrants = bundled_entrants(setup.catalog);
    if (!command_.empty()) setup.entrants.push_back({command_[0], command_});
    if (setup.entrants.empty())
      throw Trouble("name a parser to test, with --adapter NAME or -- COMMAND");
    return setup;
  }

  void read_files(Reporter& reporter) {
    Inputs inputs;
    for (const std::string& path : files_) inputs.add_file(path);
    if (!files_.empty()) {
      inputs.for_each(reporter, Documents::no, [&](const Input& input) {
        if (!is_json(input.text)) return void(plan_.inputs.emplace_back(input.text));
        const Result<testing::Request> request = testing::read_request(input.text);
        request ? plan_.requests.push_back(*request) : reporter.reject(input, request.error());
      });
    }
    if (!known_) return;
    const std::string text = read_file(*known_);
    const auto entries = testing::read_known_failures(text);
    entries ? void(plan_.known = *entries) : reporter.reject_file(*known_, text, entries.error());
  }

  void choose_fuzzing(Console& console) {
    if (!(fuzz_seconds_ >= 0)) throw Trouble("--fuzz must not be negative");
    plan_.fuzz_time = std::chrono::duration<double>(fuzz_seconds_);
    plan_.seed = seed_ ? *seed_ : std::random_device()();
    if (fuzz_seconds_ == 0) return;
    console.err() << "fuzzing with --seed " << std::to_string(plan_.seed) << '\n';
    console.flush();
  }

  std::vector<std::pair<std::string, Format>> report_files() const {
    std::vector<std::pair<std::string, Format>> files;
    if (json_) files.emplace_back(*json_, testing::json_report);
    if (junit_) files.emplace_back(*junit_, testing::junit_report);
    if (html_) files.emplace_back(*html_, testing::html_report);
    return files;
  }

  bool writes_to_standard_output() const {
    return json_ == "-" || junit_ == "-" || html_ == "-" || new_known_ == "-";
  }

  /// Says why each parser was not tested, and whether the run stands all the same: with `all`, a
  /// parser may be missing so long as another is not.
  bool complain_of_untested(const std::vector<testing::ParserReport>& parsers,
                            Console& console) const {
    std::size_t excused = 0;
    std::size_t untested = 0;
    for (const testing::ParserReport& parser : parsers) {
      if (parser.problem.empty()) continue;
      const bool is_missing = parser.outcome == Outcome::not_installed;
      console.complain(printable(parser.name) + (is_missing ? " is not installed; " : ": ") +
                       parser.problem);
      ++untested;
      if (wants_all() && parser.outcome != Outcome::broken) ++excused;
    }
    return untested == excused && untested < parsers.size();
  }

  Exit show(const testing::Setup& setup, Console& console) const {
    wind_up_on_signals();
    const auto readings = read_with_each(setup, *shown_input_, test_interrupt);
    display_readings(*shown_input_, readings, console.out());
    std::vector<testing::ParserReport> parsers;
    bool disagrees = false;
    for (const testing::Reading& reading : readings) {
      parsers.push_back(reading.parser);
      disagrees =
          disagrees || (reading.symptom && reading.symptom->kind != testing::Kind::representation);
    }
    if (!complain_of_untested(parsers, console)) return Exit::trouble;
    return disagrees ? Exit::finding : Exit::success;
  }

  std::vector<std::string> command_;
  std::vector<std::string> adapters_;
  std::vector<std::string> files_;
  testing::Plan plan_;
  double fuzz_seconds_ = 0;
  double timeout_ = 2;
  std::uint64_t jobs_ = std::max(1U, std::thread::hardware_concurrency());
  std::optional<std::uint64_t> seed_;
  std::optional<std::string> shown_input_, known_, new_known_, json_, junit_, html_;
};

}  // namespace

std::unique_ptr<Command> test_command() { return std::make_unique<TestCommand>(); }

}  // namespace urigram::cli

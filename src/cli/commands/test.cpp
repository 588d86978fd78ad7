#include <algorithm>
#include <csignal>
#include <filesystem>
#include <random>
#include <thread>
#include <urigram/display.hpp>

#include "cli/command.hpp"
#include "cli/display/test_results.hpp"
#include "cli/display/width.hpp"
#include "cli/input/language_choice.hpp"
#include "cli/input/samples.hpp"
#include "cli/io/report_files.hpp"
#include "tester/confusions/compare.hpp"
#include "tester/reports/report.hpp"
#include "tester/running/run.hpp"

namespace urigram::cli {
namespace {

using Outcome = testing::ParserReport::Outcome;

constinit testing::Interrupt test_interrupt;

/// Adapters run in process groups of their own, so these signals reach only urigram, which then
/// stops the adapters and writes its reports.
void stop_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::signal(signal, [](int) { test_interrupt.raise(); });
  }
}

template <class Enum>
Store onto_end_of(std::vector<Enum>& list,
                  std::optional<Enum> (*named)(std::string_view) noexcept) {
  return [&list, named](const std::string& name) { into(list.emplace_back(), named)(name); };
}

bool fails_the_run(const testing::ParserReport& parser) {
  const auto fails = [](const auto& finding) {
    return finding.standing == testing::Standing::fails;
  };
  return !parser.stale.empty() ||
         std::any_of(parser.findings.begin(), parser.findings.end(), fails);
}

void complain_of_untested(const std::vector<testing::ParserReport>& parsers, Console& console) {
  for (const testing::ParserReport& parser : parsers) {
    if (parser.problem.empty() && parser.not_asked != 0) {
      console.complain(printable(parser.name) + ": " + with_commas(parser.not_asked) +
                       " of your inputs were not asked, being outside the ops and rules tested");
    }
    if (parser.problem.empty()) continue;
    const bool is_missing = parser.outcome == Outcome::not_installed;
    console.complain(printable(parser.name) + (is_missing ? " is not installed; " : ": ") +
                     parser.problem);
  }
  if (test_interrupt.is_raised()) console.complain("interrupted, so the results are incomplete");
}

bool were_all_compared(const testing::Confusions& confusions, Console& console) {
  if (test_interrupt.is_raised()) return true;
  for (const std::string& name : confusions.cut_short) {
    console.complain(printable(name) + ": it breaks down too often to be compared in full");
  }
  if (confusions.parsers.size() < 2) {
    console.complain("--confusions needs two parsers that run and give components");
  }
  return confusions.cut_short.empty() && confusions.parsers.size() >= 2;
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
                     {"Test a parser of your own grammar",
                      "urigram test --grammar date.abnf -- ./my-adapter"},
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
    choose_rules();
    if (shown_input_) return show(setup, console);
    Reporter reporter(console);
    read_files(reporter);
    if (reporter.exit() != Exit::success) return Exit::trouble;
    reports_.prepare(guard_of_inputs());
    stop_on_signals();
    choose_fuzzing(console);
    testing::Report report = test_parsers(setup, plan_, test_interrupt, [&](const auto& progress) {
      if (!console.progress_is_due()) return;
      console.show_progress(with_commas(progress.inputs) + " inputs, " +
                            with_commas(progress.disagreements) + " disagreements, " +
                            std::to_string(progress.parsers_done) + " of " +
                            std::to_string(setup.targets.size()) + " parsers done");
    });
    if (seeks_confusions_) {
      report.confusions = compare_parsers(report, setup, plan_, test_interrupt, [&](auto inputs) {
        if (console.progress_is_due()) console.show_progress(with_commas(inputs) + " compared");
      });
    }
    console.show_progress("");
    return conclude(report, console);
  }

 private:
  Exit conclude(const testing::Report& report, Console& console) {
    const bool is_whole = all_were_tested(report.parsers);
    // A run that failed or was cut short would replace the list with a part of it.
    if (!is_whole || (test_interrupt.is_raised() && would_forget_failures()))
      reports_.known.reset();
    const bool are_written = reports_.write(report, plan_.known, console);
    if (!reports_.take_standard_output()) display_report(report, console.out());
    complain_of_untested(report.parsers, console);
    if (report.confusions && !were_all_compared(*report.confusions, console)) return Exit::trouble;
    if (!is_whole || !are_written) return Exit::trouble;
    if (report.confusions && !report.confusions->list.empty()) return Exit::finding;
    if (!reports_.known &&
        std::any_of(report.parsers.begin(), report.parsers.end(), fails_the_run)) {
      return Exit::finding;
    }
    return test_interrupt.is_raised() ? Exit::trouble : Exit::success;
  }

  OverwriteGuard guard_of_inputs() const {
    OverwriteGuard guard;
    for (const std::string& path : files_) guard.add_input("--file", path);
    for (const std::string& path : languages_.paths()) guard.add_input("--grammar", path);
    if (known_) guard.add_input("--known", *known_);
    for (const std::string& word : command_) {
      std::error_code no_file;
      if (std::filesystem::is_regular_file(word, no_file)) guard.add_input("the adapter", word);
    }
    return guard;
  }

  bool would_forget_failures() const {
    std::error_code absent;
    return reports_.known && plan_.known.empty() &&
           std::filesystem::is_regular_file(*reports_.known, absent);
  }

  std::vector<Option> options() {
    return {
        {"--adapter", "NAME", "A bundled adapter, or 'all' for those that are installed",
         into(adapters_)},
        {"--op", "OP", "Test only this operation", onto_end_of(plan_.ops, testing::op_named),
         names_of(testing::all_ops)},
        {.names = "--rule",
         .value = "RULE",
         .help = "Parse only by this rule, which may be any, such as IPv6address",
         .store = into(rules_),
         .choices = names_of(all_rules),
         .accepts_others = true},
        languages_.grammar_option(),
        languages_.encoding_option(),
        {"--one-shot", "",
         "COMMAND is no adapter: it takes one input, as {} or on standard input, and exits with 0 "
         "to accept it",
         into(is_one_shot_)},
        {"--compact", "", "Use at most 500 vectors of each suite",
         [this](const std::string&) { plan_.suite_size = testing::SuiteSize::compact; }},
        {"-f,--file", "FILE", "Add inputs, or requests in JSON, one a line", into(files_)},
        {"--fuzz", "SECONDS", "Go on with random inputs, this long for each parser",
         into(fuzz_seconds_)},
        {"--seed", "NUMBER", "The seed for --fuzz; by default a new one", into(seed_)},
        {"--show", "INPUT", "Only show how each parser reads this input, or answers this request",
         into(shown_input_)},
        {"--confusions", "", "Also find inputs in which two parsers see different hosts or schemes",
         into(seeks_confusions_)},
        {"--strict", "", "Fail on choices, representation and other standards too",
         into(plan_.strict)},
        {"--known", "FILE", "Fail only on findings that are not in it, and on stale entries",
         into(known_)},
        {"--write-known", "FILE", "Accept the findings, and write them for --known",
         into(reports_.known)},
        {"--report-json", "FILE", "Write the findings as JSON", into(reports_.json)},
        {"--report-junit", "FILE", "Write them as JUnit XML", into(reports_.junit)},
        {"--report-html", "FILE", "Write them as one self-contained page", into(reports_.html)},
        {"--report-markdown", "FILE", "Write them as Markdown, for a bug tracker",
         into(reports_.markdown)},
        {"--timeout", "SECONDS", "The wait for an answer before it is a hang; 2 by default",
         into(timeout_)},
        {"-j,--jobs", "NUMBER", "Parsers to test at once; by default one for each core",
         into(jobs_)},
    };
  }

  bool wants_all() const { return std::count(adapters_.begin(), adapters_.end(), "all") != 0; }

  std::vector<testing::Target> bundled_targets(const testing::Catalog& catalog) const {
    const Result<std::vector<std::string>> names = catalog.names();
    if (!names) throw CommandError("cannot find the bundled adapters: " + names.error().message());
    std::vector<testing::Target> targets;
    std::string list = "all";
    for (const std::string& name : *names) {
      if (wants_all() || std::count(adapters_.begin(), adapters_.end(), name) != 0)
        targets.push_back({name});
      list += ", " + name;
    }
    for (const std::string& name : adapters_) {
      if (name == "all" || std::count(names->begin(), names->end(), name) != 0) continue;
      throw CommandError("'" + printable(name) + "' is not a bundled adapter; the names are " +
                         list);
    }
    return targets;
  }

  testing::Setup make_setup() const {
    if (!(timeout_ >= 0.01 && timeout_ <= 3600))
      throw CommandError("--timeout must be from 0.01 to 3600");
    if (jobs_ == 0) throw CommandError("--jobs must be at least 1");
    const std::chrono::duration<double> timeout(timeout_);
    testing::Setup setup{{},
                         testing::Catalog::installed(),
                         std::chrono::duration_cast<testing::Duration>(timeout),
                         jobs_};
    if (!adapters_.empty()) setup.targets = bundled_targets(setup.catalog);
    if (!command_.empty()) setup.targets.push_back({command_[0], command_, is_one_shot_});
    if (is_one_shot_ && command_.empty())
      throw CommandError("--one-shot needs a command, after --");
    if (setup.targets.empty())
      throw CommandError("name a parser to test, with --adapter NAME or -- COMMAND");
    if (seeks_confusions_ && setup.targets.size() < 2)
      throw CommandError("--confusions needs two parsers; add one with --adapter NAME");
    return setup;
  }

  void choose_rules() {
    if (rules_.empty() && languages_.is_used())
      plan_.languages.push_back(languages_.language(std::nullopt));
    for (const std::string& name : rules_) {
      const testing::Language language = languages_.language(name);
      const std::optional<Rule> rule = languages_.has_grammar() ? std::nullopt : rule_named(name);
      const auto is_same = [&](const auto& other) { return other.name() == language.name(); };
      if (rule) {
        plan_.rules.push_back(*rule);
      } else if (std::none_of(plan_.languages.begin(), plan_.languages.end(), is_same)) {
        plan_.languages.push_back(language);
      }
    }
    if (!plan_.languages.empty() && (shown_input_ || seeks_confusions_)) {
      throw CommandError("--show and --confusions are for URIs and IRIs, and not for other rules");
    }
  }

  void read_files(Reporter& reporter) {
    const Samples samples{
        [&](std::string_view input) { plan_.inputs.emplace_back(input); },
        [&](testing::Request request) { plan_.requests.push_back(std::move(request)); },
        std::any_of(plan_.languages.begin(), plan_.languages.end(), may_be_json)};
    samples.read(files_, reporter);
    if (!known_) return;
    const std::string text = read_file(*known_);
    const auto entries = testing::read_known_failures(text);
    entries ? void(plan_.known = *entries) : reporter.reject_file(*known_, text, entries.error());
  }

  void choose_fuzzing(Console& console) {
    plan_.fuzz_time = std::chrono::duration<double>(fuzz_seconds_);
    plan_.seed = seed_ ? *seed_ : std::random_device()();
    if (fuzz_seconds_ == 0) return;
    console.err() << "fuzzing with --seed " << std::to_string(plan_.seed) << '\n';
    console.flush();
  }

  /// With `all`, a parser may be missing so long as another is not.
  bool all_were_tested(const std::vector<testing::ParserReport>& parsers) const {
    const auto was_tested = [](const auto& parser) { return parser.problem.empty(); };
    const auto is_excused = [&](const auto& parser) {
      return was_tested(parser) || (wants_all() && parser.outcome != Outcome::broken);
    };
    return std::any_of(parsers.begin(), parsers.end(), was_tested) &&
           std::all_of(parsers.begin(), parsers.end(), is_excused);
  }

  Exit show(const testing::Setup& setup, Console& console) const {
    stop_on_signals();
    const auto readings = read_with_each(setup, *shown_input_, test_interrupt);
    display_readings(*shown_input_, readings, console.out());
    std::vector<testing::ParserReport> parsers;
    bool disagrees = false;
    for (const testing::Reading& reading : readings) {
      parsers.push_back(reading.parser);
      const auto& symptom = reading.symptom;
      disagrees = disagrees || (symptom && (plan_.strict || is_fault(*symptom)));
    }
    complain_of_untested(parsers, console);
    if (!all_were_tested(parsers) || test_interrupt.is_raised()) return Exit::trouble;
    return disagrees ? Exit::finding : Exit::success;
  }

  std::vector<std::string> command_;
  std::vector<std::string> adapters_;
  std::vector<std::string> files_;
  std::vector<std::string> rules_;
  LanguageChoice languages_;
  bool is_one_shot_ = false;
  testing::Plan plan_;
  bool seeks_confusions_ = false;
  double fuzz_seconds_ = 0;
  double timeout_ = 2;
  std::uint64_t jobs_ = std::max(1U, std::thread::hardware_concurrency());
  std::optional<std::uint64_t> seed_;
  std::optional<std::string> shown_input_, known_;
  ReportFiles reports_;
};

}  // namespace

std::unique_ptr<Command> test_command() { return std::make_unique<TestCommand>(); }

}  // namespace urigram::cli

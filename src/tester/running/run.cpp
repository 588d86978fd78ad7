#include <algorithm>
#include <boost/dll/runtime_symbol_info.hpp>
#include <filesystem>
#include <set>
#include <urigram/display.hpp>

#include "tester/grammars/answers.hpp"
#include "tester/grammars/by_grammar.hpp"
#include "tester/judging/components.hpp"
#include "tester/running/adapter.hpp"
#include "tester/running/in_parallel.hpp"
#include "tester/running/one_shot.hpp"
#include "tester/running/run.hpp"

namespace urigram::testing {
namespace {

/// Runs `locate`, which prints either its result or how to install what is missing.
Result<std::vector<std::string>> lines_from(const Command& command, const Interrupt& interrupt) {
  constexpr std::chrono::minutes time_to_compile(5);
  const Result<Completion> done = run_to_end(command, "", time_to_compile, interrupt);
  if (!done) return done.error();
  const std::vector<std::string_view> lines = split_at(done->output, "\n");
  if (done->succeeded) return std::vector<std::string>(lines.begin(), lines.end() - 1);
  if (!lines[0].empty()) {
    return Error(ErrorCode::missing_component, 0, Component::none,
                 "to get it: " + printable(lines[0]));
  }
  return Error(ErrorCode::invalid_argument, 0, Component::none,
               printable(command[1] + " ended with " + done->ending + ": " +
                         done->errors.substr(0, done->errors.find_last_not_of('\n') + 1)));
}

using Outcome = ParserReport::Outcome;

/// A program that takes one input a run declares nothing, so it is taken to know the plan's rules.
Greeting greeting_for(const Target& one_shot, const Plan& plan) {
  Greeting greeting{.name = one_shot.name, .ops = {Op::parse}, .components = false};
  for (const Rule rule : plan.rules) greeting.rules.push_back(protocol_name(rule));
  for (const Language& each : plan.languages) greeting.rules.push_back(protocol_name(each));
  return greeting;
}

/// Starts the target's adapter and calls `use(adapter, losses)`, or reports why it cannot.
template <class Use>
ParserReport with_adapter(const Setup& setup, const Target& target, const Plan& plan,
                          const Interrupt& interrupt, Use use) {
  ParserReport report{.name = target.name, .command = target.command};
  const auto failure = [&](Outcome outcome, std::string problem) {
    report.outcome = interrupt.is_raised() ? Outcome::interrupted : outcome;
    report.problem = interrupt.is_raised() ? "" : std::move(problem);
    return report;
  };
  if (interrupt.is_raised()) return failure(Outcome::interrupted, "");
  if (target.is_one_shot) {
    report.is_one_shot = true;
    report.greeting = greeting_for(target, plan);
    OneShot program(target.command, report.greeting, setup.timeout, setup.jobs, interrupt);
    use(program, *Losses::declared(report.greeting), report);
    return program.problem().empty() ? report : failure(Outcome::broken, program.problem());
  }
  if (report.command.empty()) {
    const Result<Command> command = setup.catalog.command_for(target.name, interrupt);
    if (!command) {
      const bool is_missing = command.error().code == ErrorCode::missing_component;
      return failure(is_missing ? Outcome::not_installed : Outcome::broken,
                     command.error().message());
    }
    report.command = *command;
    report.bundled_name = target.name;
  }
  const auto adapter = Adapter::start(report.command, setup.timeout, interrupt);
  if (!adapter) return failure(Outcome::broken, adapter.error().message());
  report.greeting = (*adapter)->greeting();
  if (!report.greeting.name.empty()) report.name = report.greeting.name;
  const Result<Losses> losses = Losses::declared(report.greeting);
  if (!losses) return failure(Outcome::broken, "in its greeting, " + losses.error().message());

  use(**adapter, *losses, report);
  const std::string& problem = (*adapter)->problem();
  if (!problem.empty()) return failure(Outcome::broken, "on a restart: " + problem);
  return (*adapter)->finish() ? report : failure(Outcome::broken, problem);
}

/// Two builds of a library may greet with one name.
void number_namesakes(std::vector<ParserReport>& parsers) {
  std::set<std::string> taken;
  for (ParserReport& parser : parsers) {
    const std::string name = parser.name;
    for (int number = 2; !taken.insert(parser.name).second; ++number) {
      parser.name = name + " (" + std::to_string(number) + ')';
    }
  }
}

}  // namespace

Catalog Catalog::installed() {
  const std::filesystem::path folder =
      std::filesystem::canonical(boost::dll::program_location()).parent_path();
  const std::filesystem::path in_build_tree = folder / "urigram-adapters";
  if (std::filesystem::exists(in_build_tree)) return Catalog(in_build_tree);
  return Catalog((folder / URIGRAM_ADAPTERS_FROM_BINDIR).lexically_normal());
}

Result<std::vector<std::string>> Catalog::names() const {
  return lines_from({"sh", folder_ + "/locate"}, Interrupt());
}

Result<Command> Catalog::command_for(const std::string& name, const Interrupt& interrupt) const {
  return lines_from({"sh", folder_ + "/locate", name}, interrupt);
}

Report test_parsers(const Setup& setup, const Plan& plan, const Interrupt& interrupt,
                    const std::function<void(const Progress&)>& tick) {
  Report report{std::vector<ParserReport>(setup.targets.size())};
  if (plan.fuzz_time.count() > 0) report.seed = plan.seed;
  Progress progress;
  Suites suites(plan.suite_size);
  const auto test = [&](Subject& adapter, const Losses& losses, ParserReport& parser) {
    if (tests_references(adapter.greeting(), plan)) {
      Session(adapter, losses, plan, interrupt, progress).run(suites, parser);
    }
    test_by_grammar(adapter, plan, interrupt, progress, parser);
  };
  const auto job = [&](std::size_t i) {
    report.parsers[i] = with_adapter(setup, setup.targets[i], plan, interrupt, test);
    ++progress.parsers_done;
  };
  in_parallel(setup.targets.size(), setup.jobs, job, [&] { tick(progress); });
  number_namesakes(report.parsers);
  return report;
}

std::vector<Reading> read_with_each(const Setup& setup, const std::string& input,
                                    const Interrupt& interrupt) {
  std::vector<Reading> readings(setup.targets.size());
  const auto job = [&](std::size_t i) {
    Reading& reading = readings[i];
    const auto ask = [&](Subject& adapter, const Losses& losses, ParserReport& parser) {
      const Result<Request> whole = read_request(input);
      const Request& request = reading.request =
          whole ? *whole : parse_request(adapter.greeting(), input);
      if (!supports(adapter.greeting(), request)) {
        parser.outcome = Outcome::nothing_to_ask;
        parser.problem = "it does not declare the op " + std::string(name_of(request.op)) +
                         (whole ? " with the rule, level or form of this request" : "");
        return;
      }
      for (const Reply& reply : adapter.ask({&request, 1}, Patience::full)) {
        const std::vector<Symptom> symptoms = symptoms_of(request, reply, losses);
        reading.reply = reply;
        if (!symptoms.empty()) reading.symptom = symptoms.front();
      }
    };
    reading.parser = with_adapter(setup, setup.targets[i], {}, interrupt, ask);
  };
  in_parallel(setup.targets.size(), setup.jobs, job);
  return readings;
}

}  // namespace urigram::testing

#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tester/reports/report.hpp"
#include "tester/running/child.hpp"
#include "tester/running/inputs.hpp"
#include "tester/triage/triage.hpp"

namespace urigram::testing {

/// What every parser of a run is asked.
struct Plan {
  /// If there are any, only these of the ops and rules that a parser declares.
  std::vector<Op> ops{};
  std::vector<Rule> rules{};
  /// Rules that are no references, which are tested by their grammar alone.
  std::vector<Language> languages{};
  SuiteSize suite_size = SuiteSize::full;
  /// The user's own: texts to parse, and whole requests.
  std::vector<std::string> inputs{};
  std::vector<Request> requests{};
  /// For each parser.
  std::chrono::duration<double> fuzz_time{0};
  std::uint64_t seed = 0;
  std::vector<KnownFailure> known{};
  /// Whether choices, differences of representation and those of another standard fail the run.
  bool strict = false;
};

struct Progress {
  std::atomic<std::size_t> parsers_done = 0;
  std::atomic<std::size_t> inputs = 0;
  std::atomic<std::size_t> disagreements = 0;
};

/// One parser's part in a run.
class Session {
 public:
  Session(Subject& subject, const Losses& losses, const Plan& plan, const Interrupt& interrupt,
          Progress& progress);

  /// Fills in the report's counts, findings and outcome.
  void run(Suites& suites, ParserReport& report);

 private:
  bool should_stop() const;
  void examine(const Batch& batch);
  void run_suites(Suites& suites);
  /// These two return how many requests they left out as unsupported.
  std::size_t examine_all(std::span<const Request> requests);
  std::size_t run_users_inputs(std::span<const KnownFailure> known);
  void fuzz();
  Standing standing_of(const Finding& finding, std::span<const KnownFailure> known) const;
  bool is_excused(const KnownFailure& entry);

  /// The parser's greeting, narrowed to the plan's ops and rules.
  Greeting wanted_;
  const Plan& plan_;
  const Interrupt& interrupt_;
  Progress& progress_;
  Triage triage_;
};

}  // namespace urigram::testing

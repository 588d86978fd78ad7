#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "tester/judging/judge.hpp"
#include "tester/triage/explanation.hpp"
#include "tester/triage/finding.hpp"
#include "tester/triage/grouping.hpp"
#include "tester/triage/quarantine.hpp"

namespace urigram::testing {

/// Requests, each with urigram's answer.
struct Batch {
  std::vector<Request> requests;
  std::vector<Answer> expected;

  void add(Request request) {
    expected.push_back(expectation(request));
    requests.push_back(std::move(request));
  }
};

/// Turns a parser's disagreements with urigram into findings.
///
/// Each disagreement is shrunk toward the baseline (test_case.hpp) by steps that keep its symptom
/// and add no anomaly (shrinker.hpp). What is left of it names its cause (cause.hpp). Causes
/// that one behaviour explains are one finding (explanation.hpp), and the rest are joined if they
/// are alike (grouping.hpp). All the disagreements of a batch shrink together, so
/// that their questions are pipelined, and two that meet go on as one.
class Triage {
 public:
  Triage(Subject& subject, const Losses& losses);

  /// Gives the examples that are new.
  std::vector<const Example*> examine(const Batch& batch);

  /// Fixes the findings so far, so that their ids do not depend on the inputs that come later.
  void settle();

  /// Worst first. Asks the parser a little more, to make the inputs that they show lifelike.
  std::vector<Finding> findings();
  Finding finding_for(const Example& example);

  /// Whether the parser's answer is not urigram's, even if a declared limit excuses that, or
  /// a declared loss in another op than `parse`.
  bool departs_on(const Request& request);

  std::size_t inputs() const { return inputs_; }
  std::size_t disagreements() const { return disagreements_; }
  const Quarantine& quarantine() const { return quarantine_; }

 private:
  /// What is known of one request.
  struct Probe {
    std::optional<Symptom> symptom;
    bool is_answered = false;
    bool is_begun = false;
    /// Once it has been shrunk, one of these is set.
    Probe* simpler = nullptr;
    Example* example = nullptr;
  };
  struct Reduction;
  struct Group {
    /// If it has none, its members share a bucket.
    std::optional<Explanation> explanation;
    Bucket bucket;
    std::vector<const Example*> members;
    /// The inputs that go wrong in other ways for the same cause.
    std::size_t consequences = 0;
    /// The ids under which an earlier release reported these causes, for its known failures.
    std::vector<std::string> former_ids{};
  };

  std::optional<Symptom> worst_symptom(const Request& request, const Answer& expected,
                                       const Answer& actual) const;
  void examine_baseline(const Request& request);
  Probe& probe_for(const Request& request);
  void observe(std::span<const Request> requests, std::span<Probe* const> probes);
  std::vector<Reduction> begin_with_projections(std::vector<Reduction> reductions);
  void reduce(std::vector<Reduction> reductions);
  bool advance(Reduction& reduction);
  void file(const TestCase& minimal, Probe& probe);
  bool is_parse_fault(const TestCase& minimal, const Symptom& symptom);
  void find_hidden_cause(Example& example);
  void try_habits(Example& example);
  std::vector<Group> grouped() const;
  Finding describe(const Group& group);

  Subject& subject_;
  Losses losses_;
  Quarantine quarantine_;
  /// The symptoms that even the baseline shows. They are ignored in other inputs, where they would
  /// hide the rest.
  std::optional<std::vector<Symptom>> ever_present_;
  /// By the hash of the request, which may be long.
  std::unordered_map<std::uint64_t, Probe> probes_;
  std::map<std::pair<std::string, Symptom>, Example> examples_;
  std::vector<const Example*> new_examples_;
  std::set<Bucket> established_;
  std::size_t inputs_ = 0;
  std::size_t disagreements_ = 0;
};

}  // namespace urigram::testing

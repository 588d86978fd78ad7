#include <algorithm>
#include <map>
#include <urigram/testing/coverage.hpp>
#include <utility>

#include "vectors/suite/collector.hpp"
#include "vectors/suite/tour.hpp"

namespace urigram::testing {

using compiler::Automaton;
using compiler::RuleId;
using compiler::StateId;

struct Coverage::Marks {
  Language language;
  vectors::Tour tour;
  std::vector<bool> transitions = std::vector<bool>(tour.automaton().transitions.size());
  std::vector<bool> ends = std::vector<bool>(tour.automaton().states.size());
};

Result<Coverage> Coverage::of(const Language& language) {
  Result<vectors::Tour> tour = vectors::Tour::labelled(vectors::Model::of(language));
  if (!tour) return tour.error();
  return Coverage(std::make_unique<Marks>(Marks{language, *std::move(tour)}));
}

Coverage::Coverage(std::unique_ptr<Marks> marks) noexcept : marks_(std::move(marks)) {}
Coverage::Coverage(Coverage&&) noexcept = default;
Coverage& Coverage::operator=(Coverage&&) noexcept = default;
Coverage::~Coverage() = default;

bool Coverage::add(std::string_view input) {
  const Automaton& automaton = marks_->tour.automaton();
  StateId state = automaton.starts.front();
  // A refusal says nothing about the transitions before it.
  const bool is_valid = automaton.states[automaton.after(state, input)].accepting;
  for (const char byte : input) {
    const std::size_t transition = automaton.transition(state, static_cast<std::uint8_t>(byte));
    state = automaton.transitions[transition];
    if (is_valid || state == Automaton::dead) marks_->transitions[transition] = true;
    if (state == Automaton::dead) return false;
  }
  marks_->ends[state] = true;
  return is_valid;
}

std::vector<RuleCoverage> Coverage::by_rule() const {
  const vectors::Model& model = vectors::Model::of(marks_->language);
  const vectors::Tour& tour = marks_->tour;
  std::map<RuleId, RuleCoverage> rules;
  std::map<RuleId, vectors::Collector> missing;
  const auto count = [&](RuleId rule, bool is_valid, bool is_covered, std::string input) {
    RuleCoverage& coverage =
        rules.try_emplace(rule, RuleCoverage{model.name_of(rule)}).first->second;
    Share& share = is_valid ? coverage.accepting : coverage.rejecting;
    ++share.total;
    if (is_covered) {
      ++share.covered;
    } else {
      missing.try_emplace(rule, model).first->second.add(std::move(input), rule, "not covered");
    }
  };
  for (const StateId state : tour.states()) {
    const std::string& way_in = tour.way_in(state);
    count(model.rule_reading(way_in), tour.automaton().states[state].accepting, marks_->ends[state],
          way_in);
    for (const std::string& bytes : tour.classes()) {
      const std::size_t transition =
          tour.automaton().transition(state, static_cast<std::uint8_t>(bytes[0]));
      count(model.rule_reading(way_in + bytes[0]), tour.next(state, bytes[0]) != Automaton::dead,
            marks_->transitions[transition], tour.text_through(state, bytes[0]));
    }
  }
  for (auto& [rule, vectors] : missing) rules.at(rule).missing = std::move(vectors).finish();
  std::vector<RuleCoverage> result;
  for (auto& [rule, coverage] : rules) {
    std::stable_partition(coverage.missing.begin(), coverage.missing.end(),
                          [](const Vector& vector) { return vector.expect.ok; });
    result.push_back(std::move(coverage));
  }
  return result;
}

}  // namespace urigram::testing

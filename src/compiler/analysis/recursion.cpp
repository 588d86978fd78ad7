// Tarjan's search for strongly connected components (1972), which visits each reference once.

#include "compiler/analysis/recursion.hpp"

#include <algorithm>
#include <utility>

namespace urigram::compiler {
namespace {

class CycleSearch {
 public:
  explicit CycleSearch(const Grammar& grammar)
      : uses_(direct_uses(grammar)),
        numbers_(grammar.size(), unseen),
        on_a_cycle_(grammar.size()) {}

  std::vector<bool> run() && {
    for (RuleId rule = 0; rule < uses_.size(); ++rule) visit(rule);
    return std::move(on_a_cycle_);
  }

 private:
  static constexpr std::size_t unseen = 0;
  static constexpr std::size_t closed = SIZE_MAX;

  // Gives the lowest number among the open rules that `rule` is or leads to.
  std::size_t visit(RuleId rule) {
    if (numbers_[rule] != unseen) return numbers_[rule];
    open_.push_back(rule);
    const std::size_t own = numbers_[rule] = open_.size();
    std::size_t lowest = closed;
    for (const RuleId used : uses_[rule]) lowest = std::min(lowest, visit(used));
    on_a_cycle_[rule] = lowest <= own;
    if (lowest < own) return lowest;
    for (; open_.size() >= own; open_.pop_back()) numbers_[open_.back()] = closed;
    return closed;
  }

  std::vector<std::vector<RuleId>> uses_;
  /// Of an open rule, its place in `open_`, from 1.
  std::vector<std::size_t> numbers_;
  std::vector<RuleId> open_;
  std::vector<bool> on_a_cycle_;
};

}  // namespace

std::vector<std::vector<RuleId>> direct_uses(const Grammar& grammar) {
  std::vector<std::vector<RuleId>> uses(grammar.size());
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    std::vector<RuleId>& used = uses[rule];
    for_each_expression(grammar[rule].body, [&](const Expression& expression) {
      if (expression.kind == Expression::Kind::reference) used.push_back(expression.rule);
    });
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
  }
  return uses;
}

std::vector<bool> recursive_rules(const Grammar& grammar) { return CycleSearch(grammar).run(); }

}  // namespace urigram::compiler

#include "compiler/analysis/recursion.hpp"

#include <algorithm>

#include "compiler/analysis/strong_components.hpp"

namespace urigram::compiler {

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

std::vector<bool> recursive_rules(const Grammar& grammar) {
  std::vector<bool> is_recursive;
  for (const StrongComponent& component : strong_components(direct_uses(grammar))) {
    is_recursive.push_back(component.has_cycle);
  }
  return is_recursive;
}

}  // namespace urigram::compiler

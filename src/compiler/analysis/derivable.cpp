#include "compiler/analysis/derivable.hpp"

#include <algorithm>

#include "compiler/analysis/encoding.hpp"
#include "compiler/analysis/recursion.hpp"

namespace urigram::compiler {

Derivable::Derivable(const Grammar& grammar, Text text)
    : encoding_(grammar.encoding), text_(text), rules_(grammar.size()) {
  std::vector<std::vector<RuleId>> users(grammar.size());
  std::vector<RuleId> pending;
  for (const std::vector<RuleId>& uses : direct_uses(grammar)) {
    const auto rule = static_cast<RuleId>(pending.size());
    pending.push_back(rule);
    for (const RuleId used : uses) users[used].push_back(rule);
  }
  while (!pending.empty()) {
    const RuleId rule = pending.back();
    pending.pop_back();
    if (rules_[rule] || !(*this)(grammar[rule].body)) continue;
    rules_[rule] = true;
    pending.insert(pending.end(), users[rule].begin(), users[rule].end());
  }
}

bool Derivable::operator()(const Expression& node) const {
  const auto derives = [this](const Expression& child) { return (*this)(child); };
  const auto is_encodable = [this](Range range) { return !encode(range, encoding_).empty(); };
  switch (node.kind) {
    case Expression::Kind::alternation: return std::ranges::any_of(node.children, derives);
    case Expression::Kind::concatenation: return std::ranges::all_of(node.children, derives);
    case Expression::Kind::repetition: return node.min == 0 || derives(node.children.front());
    case Expression::Kind::reference: return rules_[node.rule];
    case Expression::Kind::terminal:
      return text_ == Text::any && std::ranges::any_of(node.ranges, is_encodable);
    case Expression::Kind::prose: break;
  }
  return false;
}

}  // namespace urigram::compiler

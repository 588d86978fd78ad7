#include "compiler/tree_rules.hpp"

#include <optional>

#include "compiler/analysis/recursion.hpp"
#include "compiler/standard.hpp"

namespace urigram::compiler {
namespace {

// Finds the rules that are alternatives of a repeated element, and may be a single character.
class RunSpellers {
 public:
  explicit RunSpellers(const Grammar& grammar)
      : grammar_(grammar), is_recursive_(recursive_rules(grammar)), spells_(grammar.size()) {}

  /// Returns whether `element` may be a single character.
  bool visit(const Expression& element) {
    using Kind = Expression::Kind;
    if (element.kind == Kind::reference && !is_recursive_[element.rule]) {
      std::optional<bool>& known = spells_[element.rule];
      if (!known) known = visit(grammar_[element.rule].body);
      return *known;
    }
    if (element.kind != Kind::alternation) return element.kind == Kind::terminal;
    bool any = false;
    for (const Expression& child : element.children) any = visit(child) || any;
    return any;
  }

  bool contains(RuleId rule) const { return spells_[rule].value_or(false); }

 private:
  const Grammar& grammar_;
  std::vector<bool> is_recursive_;
  std::vector<std::optional<bool>> spells_;
};

bool is_core_rule(const std::string& name) {
  const Grammar& standard = standard_grammar();
  const std::optional<RuleId> rule = standard.find(name);
  return rule && standard[*rule].name == name && standard[*rule].citation.starts_with("RFC 5234");
}

}  // namespace

std::vector<RuleId> rules_in_trees(const Grammar& grammar, RuleId start) {
  std::vector<bool> is_used = rules_used_by(grammar, start);
  is_used[start] = true;
  RunSpellers spellers(grammar);
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (!is_used[rule]) continue;
    for_each_expression(grammar[rule].body, [&](const Expression& node) {
      if (node.kind == Expression::Kind::repetition && node.max > 1) {
        spellers.visit(node.children.front());
      }
    });
  }
  std::vector<RuleId> rules{start};
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (is_used[rule] && !spellers.contains(rule) && !is_core_rule(grammar[rule].name)) {
      rules.push_back(rule);
    }
  }
  return rules;
}

}  // namespace urigram::compiler

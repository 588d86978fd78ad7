#include "compiler/analysis/derivable.hpp"

#include <algorithm>
#include <cstddef>

#include "compiler/analysis/encoding.hpp"

namespace urigram::compiler {

// Each rule and group counts down the parts that it still needs, so each part is looked at once.
Derivable::Derivable(const Grammar& grammar, Text text)
    : encoding_(grammar.encoding), text_(text), rules_(grammar.size()) {
  struct Whole {
    std::ptrdiff_t missing = 1;
    std::size_t parent = 0;
  };
  // The rules come first. They have users in place of a parent.
  std::vector<Whole> wholes(grammar.size());
  std::vector<std::vector<std::size_t>> users(grammar.size());
  std::vector<std::size_t> gained_a_part;
  const auto add = [&](const auto& self, const Expression& node, std::size_t parent) -> void {
    using Kind = Expression::Kind;
    if (node.kind == Kind::reference) {
      users[node.rule].push_back(parent);
    } else if (node.children.empty() || (node.kind == Kind::repetition && node.min == 0)) {
      if ((*this)(node)) gained_a_part.push_back(parent);
    } else {
      const std::size_t id = wholes.size();
      wholes.push_back({node.kind == Kind::concatenation ? std::ssize(node.children) : 1, parent});
      for (const Expression& child : node.children) self(self, child, id);
    }
  };
  for (RuleId rule = 0; rule < grammar.size(); ++rule) add(add, grammar[rule].body, rule);

  while (!gained_a_part.empty()) {
    const std::size_t id = gained_a_part.back();
    gained_a_part.pop_back();
    if (--wholes[id].missing != 0) continue;
    if (id < grammar.size()) {
      rules_[id] = true;
      gained_a_part.insert(gained_a_part.end(), users[id].begin(), users[id].end());
    } else {
      gained_a_part.push_back(wholes[id].parent);
    }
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

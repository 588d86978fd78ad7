#include "compiler/grammar.hpp"

#include <algorithm>
#include <utility>

#include "text/ascii.hpp"

namespace urigram::compiler {

std::string rule_key(std::string_view name) {
  std::string key(name);
  std::transform(key.begin(), key.end(), key.begin(), ascii::to_lower);
  return key;
}

std::string GrammarError::message() const {
  if (position.line == 0) return file + ": " + cause;
  return file + ":" + std::to_string(position.line) + ":" + std::to_string(position.column) + ": " +
         cause;
}

RuleId Grammar::add(Definition definition) {
  const auto rule = static_cast<RuleId>(rules_.size());
  by_name_[rule_key(definition.name)] = rule;
  rules_.push_back(std::move(definition));
  return rule;
}

std::optional<RuleId> Grammar::find(std::string_view name) const {
  const auto entry = by_name_.find(rule_key(name));
  return entry == by_name_.end() ? std::nullopt : std::optional(entry->second);
}

bool have_same_form(const Expression& a, const Expression& b) {
  return a.kind == b.kind && a.ranges == b.ranges && a.min == b.min && a.max == b.max &&
         ascii::equal_ignoring_case(a.text, b.text) &&
         std::equal(a.children.begin(), a.children.end(), b.children.begin(), b.children.end(),
                    have_same_form);
}

std::vector<bool> rules_used_by(const Grammar& grammar, RuleId rule) {
  std::vector<bool> used(grammar.size());
  std::vector<RuleId> pending{rule};
  while (!pending.empty()) {
    const Expression& body = grammar[pending.back()].body;
    pending.pop_back();
    for_each_expression(body, [&](const Expression& expression) {
      if (expression.kind != Expression::Kind::reference || used[expression.rule]) return;
      used[expression.rule] = true;
      pending.push_back(expression.rule);
    });
  }
  return used;
}

std::vector<Range> merged(std::vector<Range> ranges) {
  std::sort(ranges.begin(), ranges.end());
  std::vector<Range> result;
  for (const Range& range : ranges) {
    if (!result.empty() && range.first <= result.back().last + 1) {
      result.back().last = std::max(result.back().last, range.last);
    } else {
      result.push_back(range);
    }
  }
  return result;
}

}  // namespace urigram::compiler

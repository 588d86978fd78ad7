#include "compiler/analysis/values.hpp"

#include <utility>

namespace urigram::compiler {
namespace {

void collect_values(const Grammar& grammar, const Expression& node, std::vector<bool>& passed,
                    std::vector<Range>& values) {
  if (node.kind == Expression::Kind::repetition && node.max == 0) return;
  values.insert(values.end(), node.ranges.begin(), node.ranges.end());
  for (const Expression& child : node.children) collect_values(grammar, child, passed, values);
  if (node.kind == Expression::Kind::reference && !passed[node.rule]) {
    passed[node.rule] = true;
    collect_values(grammar, grammar[node.rule].body, passed, values);
  }
}

}  // namespace

std::vector<Range> values_of(const Grammar& grammar, RuleId rule, std::optional<RuleId> escape) {
  std::vector<bool> passed(grammar.size());
  if (escape) passed[*escape] = true;
  std::vector<Range> values;
  collect_values(grammar, grammar[rule].body, passed, values);
  return merged(std::move(values));
}

std::vector<Range> without(const std::vector<Range>& values, const std::vector<Range>& removed) {
  std::vector<Range> kept;
  for (Range rest : values) {
    for (const Range& hole : removed) {
      if (hole.last < rest.first || hole.first > rest.last) continue;
      if (hole.first > rest.first) kept.push_back({rest.first, hole.first - 1});
      rest.first = hole.last + 1;
    }
    if (rest.first <= rest.last) kept.push_back(rest);
  }
  return kept;
}

}  // namespace urigram::compiler

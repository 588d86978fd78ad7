#include "tests/vectors/score/mutants.hpp"

#include <utility>
#include <vector>

namespace urigram::test {
namespace {

using compiler::Expression;
using compiler::RuleId;

struct Change {
  Expression result;
  std::string kind;
  std::string detail;
};

class Changes {
 public:
  explicit Changes(const Expression& original) : original_(original) {}

  /// Returns a copy of the original, to be changed.
  Expression& add(std::string kind, std::string detail) {
    return list_.emplace_back(Change{original_, std::move(kind), std::move(detail)}).result;
  }

  void drop_children(const char* kind) {
    for (std::size_t i = 0; i < original_.children.size(); ++i) {
      auto& children = add(kind, "number " + std::to_string(i + 1)).children;
      children.erase(children.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  void move_range_ends() {
    for (std::size_t i = 0; i < original_.ranges.size(); ++i) {
      const auto [first, last] = original_.ranges[i];
      for (const compiler::Range range : std::initializer_list<compiler::Range>{
               {first - 1, last}, {first + 1, last}, {first, last - 1}, {first, last + 1}}) {
        if (range.first > range.last || range.last > 0x10FFFF) continue;
        add("move a range end", std::to_string(range.first) + "-" + std::to_string(range.last))
            .ranges[i] = range;
      }
      if (original_.ranges.size() == 1) continue;
      auto& ranges = add("drop a letter case or a range", std::to_string(first)).ranges;
      ranges.erase(ranges.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  void change_counts() {
    const std::uint32_t min = original_.min;
    const std::uint32_t max = original_.max;
    const bool is_bounded = max != Expression::unbounded;
    using Counts = std::pair<std::uint32_t, std::uint32_t>;
    for (const auto& [least, most] :
         std::initializer_list<Counts>{{min - 1, max},
                                       {min + 1, max},
                                       {min - 1, max - 1},
                                       {min + 1, max + 1},
                                       {min, is_bounded ? max - 1 : min + 1},
                                       {min, is_bounded ? max + 1 : min + 2},
                                       {min, Expression::unbounded}}) {
      const bool wraps = least == UINT32_MAX || most == Expression::unbounded - 1;
      if (wraps || least > most || (least == min && most == max)) continue;
      Expression& repetition =
          add("change a count", std::to_string(least) + "*" + std::to_string(most));
      repetition.min = least;
      repetition.max = most;
    }
  }

  std::vector<Change> list() && { return std::move(list_); }

 private:
  const Expression& original_;
  std::vector<Change> list_;
};

std::vector<Change> changes_to(const Expression& node, const compiler::Grammar& grammar,
                               const std::vector<RuleId>& rules) {
  Changes changes(node);
  switch (node.kind) {
    case Expression::Kind::alternation: changes.drop_children("drop an alternative"); break;
    case Expression::Kind::concatenation: changes.drop_children("drop an element"); break;
    case Expression::Kind::repetition: changes.change_counts(); break;
    case Expression::Kind::terminal: changes.move_range_ends(); break;
    case Expression::Kind::reference:
      for (const RuleId rule : rules) {
        if (rule == node.rule) continue;
        changes.add("swap a rule", node.text + " to " + grammar[rule].name).rule = rule;
      }
      break;
    case Expression::Kind::prose: break;
  }
  return std::move(changes).list();
}

}  // namespace

void for_each_mutant(compiler::Grammar grammar, RuleId start,
                     const std::function<void(const Mutant&)>& visit) {
  const std::vector<bool> used = rules_used_by(grammar, start);
  std::vector<RuleId> rules;
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (used[rule] || rule == start) rules.push_back(rule);
  }
  for (const RuleId rule : rules) {
    // A rule that uses this one would make it recursive.
    std::vector<RuleId> substitutes = rules;
    std::erase_if(substitutes, [&](RuleId other) {
      return other == rule || rules_used_by(grammar, other)[rule];
    });
    for_each_expression(grammar[rule].body, [&](Expression& node) {
      const std::string place = grammar[rule].name + ", line " +
                                std::to_string(node.position.line) + ", column " +
                                std::to_string(node.position.column) + ": ";
      for (Change& change : changes_to(node, grammar, substitutes)) {
        std::swap(node, change.result);
        visit({grammar, change.kind, place + change.detail});
        std::swap(node, change.result);
      }
    });
  }
}

}  // namespace urigram::test

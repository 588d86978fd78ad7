// Arden's rule, on both sides at once. A rule is first put in the form
//
//     R = d / b R / R a / R c R
//
// whose solution is U *( a / c U ), where U = *b d.

#include "compiler/analysis/recursion.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace urigram::compiler {
namespace {

using Kind = Expression::Kind;

enum class Side : std::uint8_t { left, right };

Expression no_text() { return {.kind = Kind::alternation}; }
Expression empty_text() { return {.kind = Kind::concatenation}; }
bool is_no_text(const Expression& node) {
  return node.kind == Kind::alternation && node.children.empty();
}
bool is_option(const Expression& node) { return node.kind == Kind::repetition && node.max == 1; }

Expression any_number_of(Expression element) {
  if (is_no_text(element)) return empty_text();
  return {.kind = Kind::repetition, .children = {std::move(element)}, .max = Expression::unbounded};
}

Expression followed_by(Expression first, Expression second) {
  if (is_no_text(first) || is_no_text(second)) return no_text();
  return {.kind = Kind::concatenation, .children = {std::move(first), std::move(second)}};
}

void add_alternative(Expression& alternation, Expression alternative) {
  if (!is_no_text(alternative)) alternation.children.push_back(std::move(alternative));
}

// Calls `visit` on each reference with which `node` can start, or end.
template <class Node, class Visitor>
void for_each_end(Node& node, Side side, const Visitor& visit) {
  if (node.kind == Kind::reference) {
    visit(node);
  } else if (node.kind == Kind::alternation || is_option(node)) {
    for (Node& child : node.children) for_each_end(child, side, visit);
  } else if (node.kind == Kind::concatenation && !node.children.empty()) {
    for_each_end(side == Side::left ? node.children.front() : node.children.back(), side, visit);
  }
}

bool has_end(const Expression& node, Side side, RuleId rule) {
  bool found = false;
  for_each_end(node, side, [&](const Expression& end) { found = found || end.rule == rule; });
  return found;
}

Expression with_right_end(Expression node, RuleId rule, const Expression& replacement) {
  // The copies can be the square of the rule's size.
  std::size_t copied = 0;
  for_each_end(node, Side::right, [&](Expression& end) {
    if (end.rule != rule) return;
    for_each_expression(replacement, [&](const Expression&) { ++copied; });
    if (copied > max_compiled_parts) throw std::length_error("the loop is too large");
    end = replacement;
  });
  return node;
}

// An expression as `base / R step`, or on the right as `base / step R`.
struct Split {
  Expression base = no_text();
  Expression step = no_text();
};

Split split(const Expression& node, Side side, RuleId rule) {
  if (!has_end(node, side, rule)) return {.base = node};
  if (node.kind == Kind::reference) return {.step = empty_text()};
  if (node.kind == Kind::concatenation) {
    const std::size_t end = side == Side::left ? 0 : node.children.size() - 1;
    const auto around = [&](Expression part) {
      if (is_no_text(part)) return part;
      Expression whole = node;
      whole.children[end] = std::move(part);
      return whole;
    };
    Split inner = split(node.children[end], side, rule);
    return {around(std::move(inner.base)), around(std::move(inner.step))};
  }
  Split parts;
  for (const Expression& child : node.children) {
    Split inner = split(child, side, rule);
    add_alternative(parts.base, std::move(inner.base));
    add_alternative(parts.step, std::move(inner.step));
  }
  if (is_option(node) && node.min == 0) add_alternative(parts.base, empty_text());
  return parts;
}

// `R = u [ p R ]` and `R = u *( p R )` are both `u *( p u )`, which also keeps their priorities.
Expression with_list_as_loop(Expression body, RuleId rule) {
  if (body.kind != Kind::concatenation || body.children.empty()) return body;
  const Expression tail = body.children.back();
  if (tail.kind != Kind::repetition || tail.min != 0) return body;
  const Expression& element = tail.children.front();
  const bool is_list = is_option(tail) ? is_no_text(split(element, Side::right, rule).base)
                                       : tail.max == Expression::unbounded;
  if (!is_list || !has_end(element, Side::right, rule)) return body;
  body.children.pop_back();
  body.children.push_back(any_number_of(with_right_end(element, rule, body)));
  return body;
}

Expression solved(Expression body, RuleId rule) {
  body = with_list_as_loop(std::move(body), rule);
  if (!has_end(body, Side::left, rule) && !has_end(body, Side::right, rule)) return body;
  Split left = split(body, Side::left, rule);
  Split right = split(left.base, Side::right, rule);
  const Expression unit = followed_by(any_number_of(std::move(right.step)), std::move(right.base));
  return followed_by(unit, any_number_of(with_right_end(std::move(left.step), rule, unit)));
}

// Gaussian elimination, for recursion through several rules.
class Elimination {
 public:
  Elimination(const Grammar& grammar, const std::vector<bool>& kept)
      : grammar_(grammar), kept_(kept) {}

  Expression solve(RuleId rule) {
    Expression body = grammar_[rule].body;
    open_.push_back(rule);
    for (const Side side : {Side::left, Side::right}) {
      for_each_end(body, side, [&](Expression& end) { substitute(end, side); });
    }
    open_.pop_back();
    return solved(std::move(body), rule);
  }

 private:
  // The result can grow exponentially. Past these limits, what is left stays recursive.
  static constexpr std::size_t max_work = 50'000;
  static constexpr std::size_t max_rules = 100;

  void substitute(Expression& reference, Side side) {
    if (kept_[reference.rule] || work_ > max_work || open_.size() > max_rules) return;
    if (std::find(open_.begin(), open_.end(), reference.rule) != open_.end()) return;
    Expression body = solve(reference.rule);
    for_each_expression(body, [this](const Expression&) { ++work_; });
    const auto leads_to = [&](RuleId rule) { return has_end(body, side, rule); };
    if (std::any_of(open_.begin(), open_.end(), leads_to)) reference = std::move(body);
  }

  const Grammar& grammar_;
  const std::vector<bool>& kept_;
  std::vector<RuleId> open_;
  std::size_t work_ = 0;
};

}  // namespace

Expression body_with_loops(const Grammar& grammar, RuleId rule, const std::vector<bool>& kept) {
  return Elimination(grammar, kept).solve(rule);
}

}  // namespace urigram::compiler

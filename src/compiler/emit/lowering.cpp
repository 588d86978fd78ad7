#include "compiler/emit/lowering.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "compiler/analysis/derivable.hpp"
#include "compiler/analysis/encoding.hpp"
#include "compiler/analysis/recursion.hpp"

namespace urigram::compiler {
namespace {

RegexPtr encoded(const std::vector<Range>& ranges, Encoding encoding) {
  std::vector<RegexPtr> alternatives;
  for (const Range& range : ranges) {
    for (const ByteSequence& sequence : encode(range, encoding)) {
      std::vector<RegexPtr> parts;
      for (const ByteRange& bytes : sequence) {
        parts.push_back(one_of(~ByteSet() >> (255 - bytes.last + bytes.first) << bytes.first));
      }
      alternatives.push_back(sequence_of(std::move(parts)));
    }
  }
  return choice_of(alternatives);
}

class Lowering {
 public:
  Lowering(const Grammar& grammar, const CompileOptions& options)
      : grammar_(grammar),
        options_(options),
        matches_something_(grammar, Derivable::Text::any),
        recursive_(recursive_rules(grammar)),
        to_capture_(grammar.size()) {
    for (const RuleId id : options.captures) to_capture_[id] = true;
  }

  RegexPtr rule(RuleId id) {
    if (const auto known = lowered_.find(id); known != lowered_.end()) return known->second;
    if (!matches_something_(id)) return nullptr;
    const std::size_t earlier_recursions = recursions_;
    if (recursive_[id]) {
      ++recursions_;
      if (is_too_deep(id)) return nullptr;
    }
    const bool is_captured = to_capture_[id];
    to_capture_[id] = false;
    open_.push_back(id);
    RegexPtr regex = named(recursive_[id] ? expression(looped(id)) : expression(grammar_[id].body));
    open_.pop_back();
    to_capture_[id] = is_captured;
    if (is_captured) {
      const auto& captures = options_.captures;
      regex = capture_of(regex, std::find(captures.begin(), captures.end(), id) - captures.begin());
    }
    // What a recursive rule becomes depends on the rules around it.
    if (recursions_ == earlier_recursions) lowered_[id] = regex;
    return regex;
  }

 private:
  static constexpr std::size_t max_nesting = 2000;

  const Expression& looped(RuleId id) {
    const auto [entry, is_new] = looped_.try_emplace({id, to_capture_});
    if (is_new) {
      std::vector<bool> kept = to_capture_;
      for (RuleId other = 0; other < kept.size(); ++other) {
        if (!recursive_[other]) kept[other] = true;
      }
      try {
        entry->second = body_with_loops(grammar_, id, kept);
      } catch (const std::length_error&) {
        refuse_size();
      }
    }
    return entry->second;
  }

  bool is_too_deep(RuleId id) const {
    auto outer = std::find(open_.begin(), open_.end(), id);
    if (outer == open_.end()) return false;
    if (options_.max_depth) {
      return static_cast<std::size_t>(std::count(outer, open_.end(), id)) > *options_.max_depth;
    }
    std::string cycle;
    for (; outer != open_.end(); ++outer) cycle += grammar_[*outer].name + " -> ";
    throw grammar_[id].error(grammar_[id].name + " is recursive in a way that is no loop (" +
                             cycle + grammar_[id].name +
                             "); give --max-depth to accept nesting up to a limit");
  }

  RegexPtr named(const RegexPtr& body) const {
    if (!body) return nullptr;
    Regex copy = *body;
    copy.rule = &grammar_[open_.back()];
    return std::make_shared<const Regex>(std::move(copy));
  }

  RegexPtr expression(const Expression& node) {
    if (++nesting_ > max_nesting || ++expansions_ > 5 * max_compiled_parts) refuse_size();
    RegexPtr regex = expand(node);
    if (regex && regex->size > max_compiled_parts) refuse_size();
    --nesting_;
    return regex;
  }

  RegexPtr expand(const Expression& node) {
    switch (node.kind) {
      case Expression::Kind::alternation: return choice_of(children(node));
      case Expression::Kind::concatenation: return sequence_of(children(node));
      case Expression::Kind::repetition:
        return repeat_of(node.max == 0 ? nullptr : children(node).front(), node.min, node.max);
      case Expression::Kind::reference: return rule(node.rule);
      case Expression::Kind::terminal: return encoded(node.ranges, grammar_.encoding);
      case Expression::Kind::prose: break;
    }
    return nullptr;
  }

  std::vector<RegexPtr> children(const Expression& node) {
    std::vector<RegexPtr> parts;
    parts.reserve(node.children.size());
    for (const Expression& child : node.children) parts.push_back(expression(child));
    return parts;
  }

  [[noreturn]] void refuse_size() const {
    const Definition& start = grammar_[options_.rule];
    throw start.error(start.name + " is too large for an automaton: the limits are " +
                      std::to_string(max_compiled_parts) + " parts, nested " +
                      std::to_string(max_nesting) + " deep" +
                      (options_.max_depth ? "; try a smaller --max-depth" : ""));
  }

  const Grammar& grammar_;
  const CompileOptions& options_;
  const Derivable matches_something_;
  const std::vector<bool> recursive_;
  /// The captured rules, less those that are open.
  std::vector<bool> to_capture_;
  std::vector<RuleId> open_;
  std::map<RuleId, RegexPtr> lowered_;
  std::map<std::pair<RuleId, std::vector<bool>>, Expression> looped_;
  std::size_t recursions_ = 0;
  std::size_t nesting_ = 0;
  std::size_t expansions_ = 0;
};

}  // namespace

RegexPtr lower(const Grammar& grammar, const CompileOptions& options) {
  return Lowering(grammar, options).rule(options.rule);
}

}  // namespace urigram::compiler

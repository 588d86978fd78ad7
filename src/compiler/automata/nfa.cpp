#include "compiler/automata/nfa.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace urigram::compiler {
namespace {

// Builds from the end backwards: each method takes the node that follows, and returns the entry.
class NfaBuilder {
 public:
  using NodeId = Nfa::NodeId;

  explicit NfaBuilder(const Grammar& grammar) : grammar_(grammar), open_(grammar.size()) {
    nfa_.nodes.resize(2);
  }

  Nfa build(std::span<const RuleId> starts) && {
    for (const RuleId start : starts) nfa_.starts.push_back(rule(start, Nfa::success));
    return std::move(nfa_);
  }

 private:
  static constexpr std::size_t max_depth = 1000;

  [[noreturn]] void fail(const Expression& at, const std::string& cause) const {
    throw GrammarError{grammar_[nfa_.places[place_].rule].file, at.position, cause};
  }

  NodeId add(Nfa::Node node) {
    nfa_.nodes.push_back(std::move(node));
    return static_cast<NodeId>(nfa_.nodes.size() - 1);
  }

  NodeId either(std::vector<NodeId> entries) {
    std::erase(entries, Nfa::failure);
    if (entries.empty()) return Nfa::failure;
    return entries.size() == 1 ? entries.front() : add({std::move(entries)});
  }

  NodeId rule(RuleId id, NodeId next) {
    const OccurrenceId outer = place_;
    place_ = static_cast<OccurrenceId>(nfa_.places.size());
    nfa_.places.push_back({id, outer});
    open_[id] = true;
    const NodeId entry = expression(grammar_[id].body, next);
    open_[id] = false;
    place_ = outer;
    return entry;
  }

  NodeId expression(const Expression& node, NodeId next) {
    if (++expansions_ + nfa_.nodes.size() > Nfa::max_nodes || ++depth_ > max_depth) {
      fail(node, "the grammar is too large for an automaton: it has over " +
                     std::to_string(Nfa::max_nodes) + " parts, or nests over " +
                     std::to_string(max_depth) + " deep");
    }
    const NodeId entry = next == Nfa::failure ? next : expand(node, next);
    --depth_;
    return entry;
  }

  NodeId expand(const Expression& node, NodeId next) {
    switch (node.kind) {
      case Expression::Kind::alternation: return alternation(node, next);
      case Expression::Kind::concatenation: return concatenation(node, next);
      case Expression::Kind::repetition: return repetition(node, next);
      case Expression::Kind::terminal: return terminal(node, next);
      case Expression::Kind::reference:
        if (open_[node.rule]) fail(node, "the rule " + node.text + " is recursive");
        return rule(node.rule, next);
      case Expression::Kind::prose: break;
    }
    fail(node, "<" + node.text + "> is prose; replace it with rules");
  }

  NodeId alternation(const Expression& node, NodeId next) {
    std::vector<NodeId> entries;
    entries.reserve(node.children.size());
    for (const Expression& child : node.children) entries.push_back(expression(child, next));
    return either(std::move(entries));
  }

  NodeId concatenation(const Expression& node, NodeId next) {
    for (std::size_t i = node.children.size(); i-- > 0;) next = expression(node.children[i], next);
    return next;
  }

  NodeId repetition(const Expression& node, NodeId next) {
    const Expression& element = node.children.front();
    NodeId entry = next;
    if (node.max == Expression::unbounded) {
      entry = add({{next}});
      const NodeId again = expression(element, entry);
      nfa_.nodes[entry].successors.push_back(again);
    } else {
      for (auto i = node.min; i < node.max; ++i) entry = either({expression(element, entry), next});
    }
    for (std::uint32_t i = 0; i < node.min; ++i) entry = expression(element, entry);
    return entry;
  }

  NodeId terminal(const Expression& node, NodeId next) {
    std::vector<NodeId> entries;
    for (const Range& range : node.ranges) {
      for (const ByteSequence& sequence : encode(range, grammar_.encoding)) {
        NodeId entry = next;
        for (std::size_t i = sequence.size(); i-- > 0;) entry = add({{entry}, sequence[i], place_});
        entries.push_back(entry);
      }
    }
    return either(std::move(entries));
  }

  const Grammar& grammar_;
  Nfa nfa_;
  std::vector<bool> open_;
  OccurrenceId place_ = Occurrence::nowhere;
  std::size_t depth_ = 0;
  std::size_t expansions_ = 0;
};

}  // namespace

Result<Nfa, GrammarError> build_nfa(const Grammar& grammar, std::span<const RuleId> starts) {
  try {
    return NfaBuilder(grammar).build(starts);
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

}  // namespace urigram::compiler

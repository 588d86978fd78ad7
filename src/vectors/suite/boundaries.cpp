// Puts each node of the grammar in valid contexts, and tries its edges there.

#include <algorithm>

#include "vectors/suite/contexts.hpp"
#include "vectors/suite/families.hpp"

namespace urigram::vectors {
namespace {

constexpr std::size_t max_repeated_size = 70'000;
constexpr std::size_t max_uses_swapped = 4;
// Swapping takes vectors by the square of this.
constexpr std::size_t max_rules_swapped = 150;

class Boundaries {
 public:
  Boundaries(Collector& suite, std::size_t max_contexts)
      : suite_(suite),
        max_contexts_(max_contexts),
        graph_(suite.model().graph()),
        lean_(suite.model(), Contexts::Filling::lean),
        full_(suite.model(), Contexts::Filling::full) {}

  void add_node(NodeId id) {
    const Node& node = graph_[id];
    // A set such as DIGIT is used everywhere, so its own uses do not count toward the limit on
    // forks.
    use(lean_.around(id, node.kind == Node::Kind::character && node.uses.size() > 1 ? 3 : 2));
    add(lean_.text_of(id), "the shortest text of an alternative");
    if (node.kind == Node::Kind::repetition) add_counts(node);
    if (node.kind == Node::Kind::sequence) add_omissions_and_repeats(node);
    add_range_ends(node);

    use(full_.around(id, 1));
    add(full_.text_of(id), "the fullest text of an alternative");
    add_range_ends(node);
    if (node.kind != Node::Kind::character) return;
    for (const char byte : node.bytes) add({byte}, "a member of a set");
  }

  void add_other_rules(NodeId id) {
    use(lean_.around(id, 1));
    contexts_.resize(std::min(contexts_.size(), max_uses_swapped));
    for (const NodeId other : graph_.named())
      add(full_.text_of(other), "a rule in another's place");
  }

  bool has_dropped_contexts() const { return has_dropped_contexts_; }

 private:
  void use(std::vector<Context> contexts) {
    has_dropped_contexts_ = has_dropped_contexts_ || contexts.size() > max_contexts_;
    contexts.resize(std::min(contexts.size(), max_contexts_));
    contexts_ = std::move(contexts);
  }

  void add(const std::string& text, std::string_view why) {
    for (const Context& context : contexts_) {
      suite_.add(context.before + text + context.after, context.rule, why);
    }
  }

  void add_range_ends(const Node& set) {
    for (const Range& range : set.values) {
      for (const char32_t value : ends_and_beyond(range)) {
        std::string text;
        graph_.append(value, text);
        add(text, "an end of a range, or the value beyond it");
      }
    }
  }

  void add_counts(const Node& repetition) {
    const NodeId child = repetition.children.front();
    const std::uint64_t min = repetition.min;
    const bool is_bounded = repetition.max != compiler::Expression::unbounded;
    const std::uint64_t max = is_bounded ? repetition.max : min + 2;
    for (const std::uint64_t count : {min == 0 ? 0 : min - 1, min, min + 1, max, max + 1}) {
      if (count * graph_[child].shortest_size > max_repeated_size) continue;
      add(lean_.copies(child, count), "an end of a count, or the count beyond it");
    }
  }

  void add_omissions_and_repeats(const Node& sequence) {
    const std::size_t size = sequence.children.size();
    for (std::size_t i = 0; i < size; ++i) {
      add(lean_.joined(sequence, 0, i) + lean_.joined(sequence, i + 1, size), "a part left out");
      add(lean_.joined(sequence, 0, i + 1) + lean_.joined(sequence, i, size), "a part doubled");
    }
  }

  Collector& suite_;
  std::size_t max_contexts_;
  bool has_dropped_contexts_ = false;
  const Graph& graph_;
  Contexts lean_;
  Contexts full_;
  std::vector<Context> contexts_;
};

}  // namespace

void add_boundaries(Collector& suite, std::size_t max_contexts) {
  Boundaries boundaries(suite, max_contexts);
  const Graph& graph = suite.model().graph();
  for (const NodeId id : graph.reachable()) boundaries.add_node(id);
  if (graph.named().size() > max_rules_swapped) {
    suite.leave_out("each rule in the place of each other, since there are over " +
                    std::to_string(max_rules_swapped) + " rules");
  } else {
    for (const NodeId id : graph.named()) boundaries.add_other_rules(id);
  }
  if (boundaries.has_dropped_contexts()) {
    suite.leave_out("all but " + std::to_string(max_contexts) +
                    " of the places in which each part of the grammar is used");
  }
}

}  // namespace urigram::vectors

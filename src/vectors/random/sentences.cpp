#include "vectors/random/sentences.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace urigram::vectors {
namespace {

// The shortest text is paid for at the start. Whatever is longer is paid for from `slack_`.
class SentenceWriter {
 public:
  SentenceWriter(const Graph& graph, std::size_t max_size, Dice& dice, std::string& text)
      : graph_(graph), dice_(dice), text_(text) {
    max_size = std::min(max_size, Node::max_size);
    slack_ = max_size - std::min(max_size, graph[graph.root()].shortest_size);
    steps_left_ = 200 + 20 * max_size;
    longest_run_ = 2 + (slack_ / 2 >> dice.below(std::bit_width(slack_ / 2)));
  }

  Focus write() {
    text_.clear();
    if (!find_route(dice_.pick(graph_.named()))) route_size_ = 0;
    follow_route(graph_.root());
    return focus_;
  }

 private:
  static constexpr std::size_t max_depth = 200;

  std::size_t cost_of(const Node& parent, const Node& child) const {
    if (parent.kind == Node::Kind::choice) return child.shortest_size - parent.shortest_size;
    return parent.kind == Node::Kind::repetition && parent.min == 0 ? child.shortest_size : 0;
  }

  bool find_route(NodeId target) {
    std::size_t cost = 0;
    for (NodeId id = target; id != graph_.root();) {
      if (route_size_ == route_.size()) return false;
      const std::vector<Use>& uses = graph_[id].uses;
      // In a recursive grammar, only the first use is sure to lead up.
      const Use use = uses.size() > 1 && route_size_ < 32 ? dice_.pick(uses) : uses.front();
      route_[route_size_++] = use.index;
      cost += cost_of(graph_[use.parent], graph_[id]);
      id = use.parent;
    }
    if (cost > slack_) return false;
    slack_ -= cost;
    return true;
  }

  void follow_route(NodeId id) {
    const Node& node = graph_[id];
    if (route_size_ == 0) {
      focus_ = {node.rule, text_.size()};
      wander(id);
      focus_.end = text_.size();
      return;
    }
    const std::size_t index = route_[--route_size_];
    if (node.kind == Node::Kind::choice) return follow_route(node.children[index]);
    const bool repeats = node.kind == Node::Kind::repetition;
    const std::size_t count =
        repeats ? count_for(node, std::max<std::size_t>(node.min, 1)) : node.children.size();
    const std::size_t on_route = repeats ? dice_.below(count) : index;
    for (std::size_t i = 0; i < count; ++i) {
      const NodeId child = node.children[repeats ? 0 : i];
      i == on_route ? follow_route(child) : wander(child);
      if (repeats && i >= on_route && is_spent(child)) return;
    }
  }

  void wander(NodeId id) {
    const Node& node = graph_[id];
    if (node.kind == Node::Kind::character) return character(node);
    if (steps_left_ == 0 || depth_ == max_depth) return graph_.append_shortest(id, text_);
    --steps_left_;
    ++depth_;
    if (node.kind == Node::Kind::choice) {
      wander(alternative_of(node));
    } else if (node.kind == Node::Kind::sequence) {
      for (const NodeId child : node.children) wander(child);
    } else {
      const NodeId child = node.children.front();
      for (auto i = count_for(node, node.min); i > 0 && !is_spent(child); --i) wander(child);
    }
    --depth_;
  }

  // Whether more of `id` would add nothing.
  bool is_spent(NodeId id) const { return steps_left_ == 0 && graph_[id].shortest_size == 0; }

  // `least` times are paid for.
  std::size_t count_for(const Node& repetition, std::size_t least) {
    const std::size_t size = graph_[repetition.children.front()].shortest_size;
    const std::size_t affordable = size <= 1 ? (slack_ + 1) / 2 : slack_ / size;
    const bool is_bounded = repetition.max != compiler::Expression::unbounded;
    const std::size_t more =
        dice_.up_to(std::min(is_bounded ? repetition.max - least : longest_run_, affordable));
    slack_ -= more * size;
    return least + more;
  }

  NodeId alternative_of(const Node& choice) {
    // The set of characters, which comes first, counts for more the larger it is.
    const Node& set = graph_[choice.children.front()];
    const std::size_t set_weight = set.has_text() ? 1 + set.bytes.size() / 12 : 0;
    const std::size_t roll = dice_.below(set_weight + choice.children.size() - 1);
    const NodeId child = choice.children[roll < set_weight ? 0 : roll - set_weight + 1];
    const std::size_t cost = cost_of(choice, graph_[child]);
    if (cost > slack_ || !graph_[child].has_text()) return choice.shortest_child;
    slack_ -= cost;
    return child;
  }

  void character(const Node& set) {
    const bool has_wide = set.values.back().last > 0x7F;
    if (!set.bytes.empty() && !(has_wide && dice_.one_in(4))) {
      return text_.push_back(dice_.pick(set.bytes));
    }
    const Range range = dice_.pick(set.values);
    const std::size_t width = range.last - range.first;
    const std::size_t shift = dice_.below(16);
    const auto distance = static_cast<char32_t>(dice_.up_to(width >> shift));
    char32_t value = dice_.one_in(4) ? range.last - distance : range.first + distance;
    if (graph_.size_of(value) - set.shortest_size > slack_) value = set.values.front().first;
    slack_ -= graph_.size_of(value) - set.shortest_size;
    graph_.append(value, text_);
  }

  const Graph& graph_;
  Dice& dice_;
  std::string& text_;
  std::size_t slack_;
  std::size_t steps_left_;
  std::size_t longest_run_;
  std::size_t depth_ = 0;
  /// The child to take at each node, from the target up.
  std::array<std::uint32_t, max_depth> route_;
  std::size_t route_size_ = 0;
  Focus focus_;
};

}  // namespace

Focus write_sentence(const Graph& graph, std::size_t max_size, Dice& dice, std::string& text) {
  return SentenceWriter(graph, max_size, dice, text).write();
}

}  // namespace urigram::vectors

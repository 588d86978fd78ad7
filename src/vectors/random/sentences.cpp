#include "vectors/random/generators.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace urigram::vectors {
namespace {

// `slack_` is the room beyond the shortest text. Each choice of something longer takes its extra
// bytes from there, so the text always fits.
class SentenceWriter {
 public:
  SentenceWriter(const Graph& graph, std::size_t max_size, Prng prng, std::string& text)
      : graph_(graph), prng_(prng), text_(text) {
    const std::size_t shortest = graph[graph.root()].shortest_size;
    max_size = std::clamp(max_size, shortest, Node::max_size);
    slack_ = max_size - shortest;
    steps_left_ = 200 + 20 * max_size;
    longest_run_ = 2 + (slack_ / 3 >> prng_.below(std::bit_width(slack_ / 3)));
    text.resize(max_size + batch);
    end_ = text.data();
  }

  Focus write() {
    if (!find_route(prng_.pick(graph_.named()))) route_size_ = 0;
    follow_route(graph_[graph_.root()]);
    text_.resize(size());
    return focus_;
  }

 private:
  static constexpr std::size_t max_depth = 200;
  /// How many bytes one random number picks.
  static constexpr std::size_t batch = 8;

  std::size_t size() const { return static_cast<std::size_t>(end_ - text_.data()); }
  void put(const std::string& piece) { end_ = std::copy(piece.begin(), piece.end(), end_); }

  static std::size_t cost_of(const Node& parent, const Node& child) {
    if (parent.kind == Node::Kind::choice) return child.shortest_size - parent.shortest_size;
    return parent.kind == Node::Kind::repetition && parent.min == 0 ? child.shortest_size : 0;
  }

  bool find_route(NodeId target) {
    std::size_t cost = 0;
    for (NodeId id = target; id != graph_.root();) {
      if (route_size_ == route_.size()) return false;
      const std::vector<Use>& uses = graph_[id].uses;
      // In a recursive grammar, only a node's first use is sure to lead toward the start rule.
      const Use use = route_size_ < 32 ? prng_.pick(uses) : uses.front();
      route_[route_size_++] = use.index;
      cost += cost_of(graph_[use.parent], graph_[id]);
      id = use.parent;
    }
    if (cost > slack_) return false;
    slack_ -= cost;
    return true;
  }

  void follow_route(const Node& node) {
    if (route_size_ == 0) {
      focus_ = {node.rule, size()};
      wander(node);
      focus_.end = size();
      return;
    }
    const std::size_t index = route_[--route_size_];
    const Node& next = graph_[node.children[index]];
    if (node.kind == Node::Kind::choice) return follow_route(next);
    if (node.kind == Node::Kind::repetition) {
      const std::size_t count = count_for(node, std::max<std::size_t>(node.min, 1));
      const std::size_t before = prng_.below(count);
      repeat(next, before);
      follow_route(next);
      return repeat(next, count - before - 1);
    }
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      i == index ? follow_route(next) : wander(graph_[node.children[i]]);
    }
  }

  void wander(const Node& node) {
    if (node.is_byte) {
      *end_++ = prng_.pick(node.bytes);
    } else {
      expand(node);
    }
  }

  bool is_spent() const { return steps_left_ == 0 || depth_ == max_depth; }

  void expand(const Node& node) {
    if (node.kind == Node::Kind::character) return character(node);
    if (is_spent()) return put(graph_.shortest(graph_.id_of(node)));
    --steps_left_;
    ++depth_;
    if (node.kind == Node::Kind::choice) {
      wander(alternative_of(node));
    } else if (node.kind == Node::Kind::sequence) {
      for (const NodeId child : node.children) wander(graph_[child]);
    } else {
      repeat(graph_[node.children.front()], count_for(node, node.min));
    }
    --depth_;
  }

  static bool is_mostly_bytes(const Node& node) {
    return node.shortest_size == 1 && !node.bytes.empty();
  }

  // The first `least` repeats take nothing from `slack_`. Longer elements get fewer repeats.
  std::size_t count_for(const Node& repetition, std::size_t least) {
    const Node& element = graph_[repetition.children.front()];
    const std::size_t size = element.shortest_size;
    const std::size_t wanted = repetition.max != compiler::Expression::unbounded
                                   ? repetition.max - least
                               : is_mostly_bytes(element) ? longest_run_
                                                          : 2 + longest_run_ / 8;
    const std::size_t more = prng_.up_to(std::min(wanted, size <= 1 ? slack_ : slack_ / size));
    slack_ -= more * size;
    return least + more;
  }

  // Mispredicted branches are what takes the time, so single bytes are written in runs.
  void repeat(const Node& element, std::size_t count) {
    if (element.is_byte) return run_of(element.bytes, count);
    for (; count > 0 && (element.shortest_size > 0 || !is_spent()); --count) {
      if (is_mostly_bytes(element)) {
        const std::size_t run = std::min(count, prng_.below(12));
        run_of(element.bytes, run);
        if ((count -= run) == 0) return;
      }
      expand(element);
    }
  }

  void run_of(std::string_view bytes, std::size_t count) {
    char* out = end_;
    end_ += count;
    do {
      const std::uint64_t bits = prng_.draw();
      for (std::size_t i = 0; i < batch; ++i)
        *out++ = bytes[(bits >> 8 * i & 0xFFU) * bytes.size() >> 8U];
    } while (out < end_);
  }

  const Node& alternative_of(const Node& choice) {
    const Node& child = graph_[prng_.pick(choice.children)];
    const std::size_t cost = cost_of(choice, child);
    if (cost > slack_ || !child.has_text()) return graph_[choice.shortest_child];
    slack_ -= cost;
    return child;
  }

  // A character from a set that reaches past one byte, often from near the end of a range.
  void character(const Node& set) {
    const Range range = prng_.pick(set.values);
    const std::size_t width = range.last - range.first;
    const std::size_t shift = prng_.below(16);
    const auto distance = static_cast<char32_t>(prng_.up_to(width >> shift));
    char32_t value = prng_.one_in(4) ? range.last - distance : range.first + distance;
    if (graph_.size_of(value) - set.shortest_size > slack_) value = set.values.front().first;
    slack_ -= graph_.size_of(value) - set.shortest_size;
    std::string encoded;
    graph_.append(value, encoded);
    put(encoded);
  }

  const Graph& graph_;
  Prng prng_;
  std::string& text_;
  char* end_;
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

Focus write_sentence(const Graph& graph, std::size_t max_size, Prng& prng, std::string& text) {
  return SentenceWriter(graph, max_size, Prng(prng.draw()), text).write();
}

}  // namespace urigram::vectors

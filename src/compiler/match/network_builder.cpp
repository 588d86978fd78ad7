#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "compiler/analysis/derivable.hpp"
#include "compiler/analysis/encoding.hpp"
#include "compiler/match/limits.hpp"
#include "compiler/match/network.hpp"

namespace urigram::compiler {
namespace {

class NetworkBuilder {
 public:
  NetworkBuilder(const Grammar& grammar, const std::vector<bool>& watched)
      : grammar_(grammar),
        watched_(watched),
        matches_something_(grammar, Derivable::Text::any),
        is_nullable_(grammar, Derivable::Text::empty),
        rule_routines_(grammar.size()),
        rule_bytes_(grammar.size()) {}

  Network build(RuleId start) && {
    const Routine main = network_.routines[add_routine(start, false, false)];
    add_edge({Kind::call, routine_of(start)}, main.entry, main.exit);
    while (!unbuilt_.empty()) {
      const auto [id, body] = unbuilt_.back();
      unbuilt_.pop_back();
      add(*body, network_.routines[id].entry, network_.routines[id].exit);
    }
    analyze(network_);
    return std::move(network_);
  }

 private:
  using NodeId = Network::NodeId;
  using RoutineId = Network::RoutineId;
  using Routine = Network::Routine;
  using Edge = Network::Edge;
  using Kind = Edge::Kind;

  // A count is written out up to this. A larger one counts blocks of this many.
  static constexpr std::uint32_t block_size = 65'536;
  static constexpr std::size_t max_set_depth = 16;
  static constexpr std::size_t max_lone_visits = 64;
  static constexpr Edge nothing{Kind::empty, 0};

  NodeId add_node(RoutineId routine) {
    network_.nodes.push_back({routine});
    return static_cast<NodeId>(network_.nodes.size() - 1);
  }
  NodeId node_beside(NodeId node) { return add_node(network_.nodes[node].routine); }
  RuleId rule_at(NodeId node) const { return network_.routine_of(node).rule; }

  void add_edge(Edge edge, NodeId from, NodeId to) {
    if (network_.edges.size() == Network::max_edges) throw TooComplex{};
    network_.edges.push_back({edge.kind, edge.label, from, to});
  }

  RoutineId add_routine(RuleId rule, bool is_whole_rule, bool is_nullable) {
    const auto id = static_cast<RoutineId>(network_.routines.size());
    network_.routines.push_back({rule, is_whole_rule, is_nullable, add_node(id), add_node(id)});
    return id;
  }

  RoutineId routine_for(const Expression& body, RuleId rule, bool is_whole_rule) {
    const RoutineId id = add_routine(rule, is_whole_rule, is_nullable_(body));
    unbuilt_.emplace_back(id, &body);
    return id;
  }

  RoutineId routine_of(RuleId rule) {
    std::optional<RoutineId>& known = rule_routines_[rule];
    if (!known) known = routine_for(grammar_[rule].body, rule, true);
    return *known;
  }

  Edge reading(const SymbolSet& bytes) {
    const auto [known, is_new] = set_numbers_.try_emplace(bytes, network_.byte_sets.size());
    if (is_new) network_.byte_sets.push_back(bytes);
    return {Kind::byte, known->second};
  }

  static SymbolSet set_of(std::size_t first, std::size_t last) {
    return SymbolSet().set() >> (end_of_text - (last - first)) << first;
  }

  // The bytes that `node` matches, if it is only a choice of bytes and has nothing to capture.
  std::optional<SymbolSet> as_bytes(const Expression& node, std::size_t depth = 0) {
    if (depth > max_set_depth) return std::nullopt;
    SymbolSet bytes;
    if (node.kind == Expression::Kind::terminal) {
      for (const Range& range : node.ranges) {
        if (range.last > (grammar_.encoding == Encoding::utf8 ? 0x7F : 0xFF)) return std::nullopt;
        bytes |= set_of(range.first, range.last);
      }
      return bytes;
    }
    if (node.kind == Expression::Kind::reference && !watched_[node.rule]) {
      RuleBytes& known = rule_bytes_[node.rule];
      if (!std::exchange(known.is_visited, true)) {
        known.bytes = as_bytes(grammar_[node.rule].body, depth + 1);
      }
      return known.bytes;
    }
    if (node.kind != Expression::Kind::alternation) return std::nullopt;
    for (const Expression& child : node.children) {
      const std::optional<SymbolSet> more = as_bytes(child, depth + 1);
      if (!more) return std::nullopt;
      bytes |= *more;
    }
    return bytes;
  }

  struct LoneBytes {
    /// The preferred way to match a text that starts with one of these is that byte alone.
    SymbolSet bytes;
    /// An earlier alternative may start with these.
    SymbolSet taken;
    std::size_t visits = 0;
  };

  void find_lone_bytes(const Expression& node, LoneBytes& lone) {
    if (lone.taken.all()) return;
    const bool may_descend = ++lone.visits <= max_lone_visits;
    if (const std::optional<SymbolSet> bytes = as_bytes(node)) {
      lone.bytes |= *bytes & ~lone.taken;
    } else if (may_descend && node.kind == Expression::Kind::alternation) {
      for (const Expression& child : node.children) find_lone_bytes(child, lone);
    } else if (may_descend && node.kind == Expression::Kind::reference && !watched_[node.rule]) {
      find_lone_bytes(grammar_[node.rule].body, lone);
    } else {
      const bool has_start = node.kind == Expression::Kind::concatenation && !node.children.empty();
      const auto first = has_start ? as_bytes(node.children.front()) : std::nullopt;
      lone.taken |= first.value_or(SymbolSet().set());
    }
  }

  // Adds no edge into `from` or out of `to`, so alternatives can share both.
  void add(const Expression& node, NodeId from, NodeId to) {
    if (!matches_something_(node)) return;
    if (const std::optional<SymbolSet> bytes = as_bytes(node)) {
      return add_edge(reading(*bytes), from, to);
    }
    switch (node.kind) {
      case Expression::Kind::alternation:
        for (const Expression& child : node.children) add(child, from, to);
        break;
      case Expression::Kind::concatenation:
        add_chain(node.children.size(), from, to,
                  [&](std::size_t i, NodeId a, NodeId b) { add(node.children[i], a, b); });
        break;
      case Expression::Kind::repetition: add_repetition(node, from, to); break;
      case Expression::Kind::reference:
        add_edge({Kind::call, routine_of(node.rule)}, from, to);
        break;
      case Expression::Kind::terminal:
        for (const Range& range : node.ranges) add_range(range, from, to);
        break;
      case Expression::Kind::prose: break;
    }
  }

  template <class AddLink>
  void add_chain(std::size_t size, NodeId from, NodeId to, const AddLink& add_link) {
    if (size == 0) add_edge(nothing, from, to);
    for (std::size_t i = 0; i < size; ++i) {
      const NodeId next = i + 1 == size ? to : node_beside(to);
      add_link(i, std::exchange(from, next), next);
    }
  }

  void add_range(Range range, NodeId from, NodeId to) {
    for (const ByteSequence& bytes : encode(range, grammar_.encoding)) {
      add_chain(bytes.size(), from, to, [&](std::size_t i, NodeId a, NodeId b) {
        add_edge(reading(set_of(bytes[i].first, bytes[i].last)), a, b);
      });
    }
  }

  void add_repetition(const Expression& node, NodeId from, NodeId to) {
    const Expression& element = node.children.front();
    if (node.max == 0 || !matches_something_(element)) return add_edge(nothing, from, to);
    if (node.max == 1) {
      add(element, from, to);
      if (node.min == 0) add_edge(nothing, from, to);
      return;
    }
    const Edge once = as_one_edge(element, rule_at(from));
    // Empty iterations can make up any count, and so many of them are not worth capturing.
    const std::uint32_t min = node.min > block_size && is_nullable_(element) ? 0 : node.min;
    if (min == node.max) return add_exactly(min, once, from, to);
    if (min != 0) {
      const NodeId next = node_beside(to);
      add_exactly(min, once, std::exchange(from, next), next);
    }
    const Edge again{once.calls() ? Kind::nonempty_call : once.kind, once.label};
    if (node.max != Expression::unbounded) return add_at_most(node.max - min, again, from, to);
    const NodeId loop = node_beside(to);
    add_edge(nothing, from, loop);
    // In `*( unreserved / pct-encoded )` most bytes need no call, and so cost the captures less.
    if (again.calls()) {
      LoneBytes lone;
      find_lone_bytes(element, lone);
      if (lone.bytes.any()) add_edge(reading(lone.bytes), loop, loop);
    }
    add_edge(again, loop, loop);
    add_edge(nothing, loop, to);
  }

  Edge as_one_edge(const Expression& node, RuleId in) {
    if (const std::optional<SymbolSet> bytes = as_bytes(node)) return reading(*bytes);
    const bool is_rule = node.kind == Expression::Kind::reference;
    return {Kind::call, is_rule ? routine_of(node.rule) : routine_for(node, in, false)};
  }

  Edge block_of(Edge edge, RuleId in) {
    const RoutineId id = add_routine(in, false, false);
    add_exactly(block_size, edge, network_.routines[id].entry, network_.routines[id].exit);
    return {Kind::call, id};
  }

  void add_exactly(std::uint32_t count, Edge edge, NodeId from, NodeId to) {
    const std::uint32_t blocks = count > block_size ? count / block_size : 0;
    const Edge block = blocks == 0 ? edge : block_of(edge, rule_at(from));
    add_chain(count - blocks * (block_size - 1), from, to, [&](std::size_t i, NodeId a, NodeId b) {
      add_edge(i < blocks ? block : edge, a, b);
    });
  }

  void add_at_most(std::uint32_t count, Edge edge, NodeId from, NodeId to) {
    if (count <= block_size) {
      return add_chain(count, from, to, [&](std::size_t /*i*/, NodeId a, NodeId b) {
        add_edge(edge, a, b);
        add_edge(nothing, a, to);
      });
    }
    // All the blocks and at most the remainder, or else fewer blocks and less than one more.
    const Edge block = block_of(edge, rule_at(from));
    const NodeId after_all = node_beside(to);
    add_exactly(count / block_size, block, from, after_all);
    add_at_most(count % block_size, edge, after_all, to);
    const NodeId after_fewer = node_beside(to);
    add_at_most(count / block_size - 1, block, from, after_fewer);
    add_at_most(block_size - 1, edge, after_fewer, to);
  }

  struct RuleBytes {
    bool is_visited = false;
    std::optional<SymbolSet> bytes;
  };

  const Grammar& grammar_;
  const std::vector<bool>& watched_;
  Derivable matches_something_;
  Derivable is_nullable_;
  Network network_;
  std::vector<std::optional<RoutineId>> rule_routines_;
  std::vector<RuleBytes> rule_bytes_;
  std::unordered_map<SymbolSet, std::uint32_t> set_numbers_;
  std::vector<std::pair<RoutineId, const Expression*>> unbuilt_;
};

}  // namespace

Network build_network(const Grammar& grammar, RuleId start, const std::vector<bool>& watched) {
  return NetworkBuilder(grammar, watched).build(start);
}

}  // namespace urigram::compiler

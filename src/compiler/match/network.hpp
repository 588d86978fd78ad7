#pragma once

// A grammar as a recursive transition network (Woods, 1970): a small nondeterministic automaton for
// each rule, whose edges read a byte, read nothing, or call the automaton of another rule.

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// A byte, or `end_of_text`.
using Symbol = std::size_t;
inline constexpr Symbol end_of_text = 256;
using SymbolSet = std::bitset<end_of_text + 1>;

struct Network {
  using NodeId = std::uint32_t;
  using EdgeId = std::uint32_t;
  using RoutineId = std::uint32_t;

  static constexpr std::size_t max_edges = 2'000'000;
  /// It calls the start rule, and nothing calls it.
  static constexpr RoutineId main = 0;

  struct Edge {
    /// A `nonempty_call` must read at least one byte.
    enum class Kind : std::uint8_t { empty, byte, call, nonempty_call };

    Kind kind;
    /// The index in `byte_sets`, or the routine that is called.
    std::uint32_t label;
    NodeId from = 0;
    NodeId to = 0;

    bool calls() const { return kind >= Kind::call; }
  };

  struct Node {
    RoutineId routine;
    /// Its edges are `edge_order[first_edge]` up to `edge_order[last_edge]`.
    std::uint32_t first_edge = 0;
    std::uint32_t last_edge = 0;
    /// Everything that can come next here, whoever the caller is, and perhaps more.
    SymbolSet lookahead{};
  };

  /// The automaton of a rule, or of a group that is repeated in it.
  struct Routine {
    RuleId rule;
    bool is_whole_rule;
    bool is_nullable;
    NodeId entry;
    NodeId exit;
    /// Routines that can call each other before reading a byte are left-recursive, and have the
    /// same rank. Otherwise such a caller has a lower rank than the routine that it calls.
    std::uint32_t rank = 0;
    bool is_left_recursive = false;
  };

  /// The preferred one first.
  std::span<const EdgeId> edges_from(NodeId node) const {
    return {edge_order.data() + nodes[node].first_edge, edge_order.data() + nodes[node].last_edge};
  }
  const Routine& routine_of(NodeId node) const { return routines[nodes[node].routine]; }
  bool is_exit(NodeId node) const { return routine_of(node).exit == node; }
  /// Whether `edge` can be passed without reading.
  bool is_nullable(const Edge& edge) const {
    return edge.kind == Edge::Kind::empty ||
           (edge.kind == Edge::Kind::call && routines[edge.label].is_nullable);
  }

  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<EdgeId> edge_order;
  std::vector<Routine> routines;
  std::vector<SymbolSet> byte_sets;
  /// No edge tells the symbols of one class apart.
  std::array<std::uint16_t, end_of_text + 1> class_of{};
  std::size_t class_count = 0;
};

/// Each use of a `watched` rule is a call. Whatever matches no text is left out, prose included, so
/// every path can be completed. Throws `TooComplex` past `max_edges`.
Network build_network(const Grammar& grammar, RuleId start, const std::vector<bool>& watched);

/// Works out all that follows from the edges: their order, lookaheads, ranks and classes.
void analyze(Network& network);

/// The network that reads the same texts from their ends. Everything keeps its number.
Network reversed(Network network);

}  // namespace urigram::compiler

#pragma once

// A grammar as a graph, from which texts are generated. A reference to a rule is an edge to that
// rule's node, and alternatives of one character, such as "a" / DIGIT, are merged into one set.
// Every node knows its shortest text, and the places where it is used.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::vectors {

using compiler::Range;
using compiler::RuleId;
using NodeId = std::uint32_t;

inline std::array<char32_t, 4> ends_and_beyond(Range range) {
  return {range.first == 0 ? 0 : range.first - 1, range.first, range.last, range.last + 1};
}

/// Orders bytes by how easy they make a vector to read: small letters, digits, and so on.
bool is_plainer(char a, char b);
void sort_by_plainness(std::string& bytes);

/// A node's place among the children of another.
struct Use {
  NodeId parent;
  std::uint32_t index;
};

struct Node {
  enum class Kind : std::uint8_t { character, sequence, choice, repetition };
  /// A node that has no text this short is left out of the graph.
  static constexpr std::size_t max_size = std::size_t{1} << 20U;

  bool has_text() const { return shortest_size <= max_size; }

  Kind kind = Kind::sequence;
  /// The rule in which it is written.
  RuleId rule = 0;
  std::vector<NodeId> children{};
  std::uint32_t min = 0;
  std::uint32_t max = 0;
  /// Of a character.
  std::vector<Range> values{};
  /// Of a character or a choice: the single bytes that it matches, the plainest first.
  std::string bytes{};
  /// Whether it matches nothing but those.
  bool is_byte = false;

  std::size_t shortest_size = max_size + 1;
  /// Of a choice: the child that has the shortest text.
  NodeId shortest_child = 0;
  /// The first is the nearest to the root.
  std::vector<Use> uses{};
};

class Graph {
 public:
  /// Fails on prose, on rules that nest too deep, and if `start` has no text.
  static Result<Graph, compiler::GrammarError> of(const compiler::Grammar& grammar, RuleId start);

  const Node& operator[](NodeId id) const { return nodes_[id]; }
  std::size_t size() const { return nodes_.size(); }
  NodeId id_of(const Node& node) const { return static_cast<NodeId>(&node - nodes_.data()); }
  NodeId root() const { return reachable_.front(); }

  /// The nodes that some text passes through, the root first.
  std::span<const NodeId> reachable() const { return reachable_; }
  /// The root, and the nodes of the reachable rules that do more than name a set of characters.
  std::span<const NodeId> named() const { return named_; }
  bool is_named(RuleId rule) const { return is_named_[rule]; }

  void append(char32_t value, std::string& out) const;
  std::size_t size_of(char32_t value) const;
  void append_shortest(NodeId id, std::string& out) const;
  std::string shortest(NodeId id) const;

 private:
  class Builder;

  std::vector<Node> nodes_;
  std::vector<NodeId> reachable_;
  std::vector<NodeId> named_;
  std::vector<bool> is_named_;
  compiler::Encoding encoding_{};
};

}  // namespace urigram::vectors

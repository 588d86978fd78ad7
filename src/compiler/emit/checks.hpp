#pragma once

// What is learned about a regular expression before re2c sees it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/emit/regex.hpp"

namespace urigram::compiler {

/// Thompson's automaton, with a node at each end of a capture.
class Thompson {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId accept = 0;

  /// A node reads one of `bytes`, if it has any. Its successors are in order of priority.
  struct Node {
    std::vector<NodeId> successors{};
    ByteSet bytes{};
    std::optional<std::size_t> capture{};
  };

  explicit Thompson(const RegexPtr& regex);

  bool stops_at(NodeId node) const { return node == accept || nodes[node].bytes.any(); }
  bool has_capture(std::size_t capture) const;

  std::vector<Node> nodes;
  NodeId start;

 private:
  NodeId add(Node node);
  NodeId add(const Regex& regex, NodeId next);
};

/// The classes of bytes that the expression tells apart. They are the automaton's symbols, with one
/// more after them for the end of the text.
using Alphabet = std::vector<ByteSet>;

Alphabet alphabet_of(const Thompson& nfa);

/// Counts states much as re2c makes them, in a fraction of the time that re2c would take.
bool determinizes_within(const Thompson& nfa, const Alphabet& alphabet, std::size_t max_states);

struct Ambiguity {
  /// A shortest text that matches in two ways which differ in the capture.
  std::optional<std::string> text{};
  bool gave_up = false;
};

Ambiguity find_ambiguity(const Thompson& nfa, std::size_t capture);

}  // namespace urigram::compiler

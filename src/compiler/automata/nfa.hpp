#pragma once

// A nondeterministic automaton over bytes, by Thompson's construction. Each reference is expanded
// where it stands, so every byte that the automaton reads knows the chain of rules that it is in.

#include <cstddef>
#include <cstdint>
#include <span>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/analysis/encoding.hpp"
#include "compiler/grammar.hpp"

namespace urigram::compiler {

using OccurrenceId = std::uint32_t;

/// One use of a rule. Following `parent` leads to a start rule, whose parent is `nowhere`.
struct Occurrence {
  static constexpr OccurrenceId nowhere = UINT32_MAX;

  RuleId rule;
  OccurrenceId parent;
};

struct Nfa {
  using NodeId = std::uint32_t;
  static constexpr NodeId failure = 0;
  static constexpr NodeId success = 1;
  static constexpr std::size_t max_nodes = 1'000'000;

  /// A node reads one of `bytes` and goes to its only successor, or, if it is in no place, goes to
  /// any successor without reading. From every node but `failure`, `success` can be reached.
  struct Node {
    std::vector<NodeId> successors{};
    ByteRange bytes{};
    OccurrenceId place = Occurrence::nowhere;

    bool reads() const { return place != Occurrence::nowhere; }
  };

  std::vector<Node> nodes;
  std::vector<Occurrence> places;
  std::vector<NodeId> starts;
};

/// Fails on a recursive rule, on prose, and past `max_nodes`.
Result<Nfa, GrammarError> build_nfa(const Grammar& grammar, std::span<const RuleId> starts);

}  // namespace urigram::compiler

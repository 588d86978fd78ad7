#pragma once

// The automaton as a table, with a row for each state and a column for each symbol.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {

/// An entry is a step. Step i, for each state i, goes there and assigns nothing. The next is the
/// error, and the rest are the transitions with assignments and those that accept.
struct StepTable {
  explicit StepTable(const Tdfa& tdfa);

  std::uint32_t error() const { return static_cast<std::uint32_t>(edge_steps.size()); }

  /// Defines `$_classes` and `$_steps`.
  std::string definitions() const;

  /// The transition of each step.
  std::vector<Tdfa::Transition> steps;
  /// For each state, the step of each of its edges.
  std::vector<std::vector<std::uint32_t>> edge_steps;
  std::vector<std::uint32_t> byte_classes;
  /// The last column is for the end of the text.
  std::size_t columns;
  std::vector<std::uint32_t> entries;
};

/// Renumbers the states, with those that texts are likeliest to spend their time in first.
Tdfa with_busy_states_first(const Tdfa& tdfa);

/// How many of those first states are worth writing as code.
std::size_t busy_state_count(const Tdfa& tdfa);

}  // namespace urigram::compiler

#pragma once

// A deterministic automaton over bytes: the owner of a Table's arrays, and the rules that each
// state lies in. It comes from the subset construction and is not minimal, so an IPv4 address stays
// apart from the registered name that it also is.

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <urigram/detail/table.hpp>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/automata/nfa.hpp"
#include "compiler/grammar.hpp"

namespace urigram::compiler {

using StateId = std::uint32_t;

struct Automaton {
  using Table = detail::Table;
  static constexpr StateId dead = Table::dead;
  static constexpr std::size_t max_states = 50'000;
  // The limit is checked after each row, which adds at most 256 states.
  static_assert(max_states + 256 <= std::numeric_limits<Table::State>::max());

  struct State {
    bool accepting = false;
    /// Where in the grammar the next byte could be, in ascending order.
    std::vector<OccurrenceId> places{};
  };

  std::size_t transition(StateId state, std::uint8_t byte) const {
    return state * class_count + byte_class[byte];
  }
  StateId next(StateId state, std::uint8_t byte) const {
    return table().next(static_cast<Table::State>(state), static_cast<char>(byte));
  }
  StateId after(StateId state, std::string_view text) const {
    return table().after(static_cast<Table::State>(state), text);
  }
  /// A view, which can tell accepting states and labels only if it is given the result of `flags`.
  Table table(std::span<const std::uint8_t> state_flags = {}) const {
    return {byte_class.data(), class_count, transitions.data(), state_flags.data()};
  }
  /// `labels` has one for each state.
  std::vector<std::uint8_t> flags(std::span<const std::uint32_t> labels) const;
  /// Whether `place` is a use of `rule`, or lies within one.
  bool is_inside(OccurrenceId place, RuleId rule) const;
  /// Whether the byte after `state` could be part of `rule`.
  bool is_in(StateId state, RuleId rule) const;

  std::vector<State> states;
  std::vector<Occurrence> places;
  /// One for each start rule.
  std::vector<StateId> starts;
  /// Bytes of one class have the same transitions in every state.
  std::array<std::uint32_t, 256> byte_class{};
  std::size_t class_count = 0;
  /// A row of `class_count` entries for each state.
  std::vector<Table::State> transitions;
  /// For each transition, a place that reads its byte: in the first alternative, if several do.
  /// `minimize` leaves it empty.
  std::vector<OccurrenceId> readers;
};

/// Fails as build_nfa does, and past `max_states`.
Result<Automaton, GrammarError> build_automaton(const Grammar& grammar,
                                                std::span<const RuleId> starts);

/// Merges the states that no input tells apart, unless their `labels` (one for each state, or none)
/// differ. A merged state has the places of all its members. The byte classes become the fewest.
Automaton minimize(const Automaton& automaton, std::span<const std::uint32_t> labels = {});

}  // namespace urigram::compiler

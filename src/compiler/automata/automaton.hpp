#pragma once

// A deterministic automaton over bytes that keeps rule names. It comes from the subset construction
// and is not minimal: an IPv4 address stays apart from the registered name that it also is.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/automata/nfa.hpp"
#include "compiler/grammar.hpp"

namespace urigram::compiler {

using StateId = std::uint32_t;

struct Automaton {
  /// The only state from which no input is accepted.
  static constexpr StateId dead = 0;
  static constexpr std::size_t max_states = 50'000;

  struct State {
    bool accepting = false;
    /// Where in the grammar the next byte could be, in ascending order.
    std::vector<PlaceId> places{};
  };

  std::size_t transition(StateId state, std::uint8_t byte) const {
    return state * class_count + byte_class[byte];
  }
  StateId next(StateId state, std::uint8_t byte) const {
    return transitions[transition(state, byte)];
  }
  StateId after(StateId state, std::string_view text) const {
    for (const char byte : text) state = next(state, static_cast<std::uint8_t>(byte));
    return state;
  }
  /// Whether the byte after `state` could be part of `rule`.
  bool is_in(StateId state, RuleId rule) const;

  std::vector<State> states;
  std::vector<Place> places;
  /// One for each start rule.
  std::vector<StateId> starts;
  /// Bytes of one class have the same transitions in every state.
  std::array<std::uint8_t, 256> byte_class{};
  std::size_t class_count = 0;
  /// A row of `class_count` entries for each state.
  std::vector<StateId> transitions;
  /// For each transition, a place that reads its byte: in the first alternative, if several do.
  /// `minimize` leaves it empty.
  std::vector<PlaceId> readers;
};

/// Fails as build_nfa does, and past `max_states`.
Result<Automaton, GrammarError> build_automaton(const Grammar& grammar,
                                                std::span<const RuleId> starts);

/// Merges the states that no input tells apart, unless their `labels` (one for each state, or none)
/// differ. A merged state has the places of all its members. The byte classes become the fewest.
Automaton minimize(const Automaton& automaton, std::span<const std::uint32_t> labels = {});

}  // namespace urigram::compiler

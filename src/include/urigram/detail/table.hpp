#pragma once

// A deterministic finite automaton over bytes, as a table. Every automaton in urigram is stepped
// through this view, whether its arrays are generated constants or were built at run time. All of
// it works in constant expressions.

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace urigram::detail {

struct Table {
  using State = std::uint16_t;
  /// The only state from which no text is accepted.
  static constexpr State dead = 0;

  /// The state after the first `offset` bytes of a text.
  struct Progress {
    State state;
    std::size_t offset = 0;
  };

  /// An entry of `flags`.
  static constexpr std::uint8_t pack(bool is_accepting, unsigned label) noexcept {
    return static_cast<std::uint8_t>(label << 1U | (is_accepting ? 1U : 0U));
  }
  constexpr bool is_accepting(State state) const noexcept { return (flags[state] & 1U) != 0; }
  /// What the table's maker noted about a state, such as the component that it lies in.
  constexpr unsigned label(State state) const noexcept { return flags[state] >> 1U; }

  constexpr State next(State state, char byte) const noexcept {
    return transitions[byte_classes[static_cast<unsigned char>(byte)] + state * state_stride];
  }

  constexpr State after(State state, std::string_view text) const noexcept {
    for (const char byte : text) state = next(state, byte);
    return state;
  }

  /// Reads on for as long as the text is the start of something valid.
  constexpr Progress advance(Progress from, std::string_view text) const noexcept {
    if (from.offset >= text.size()) return from;
    for (State ahead = next(from.state, text[from.offset]); ahead != dead;) {
      from.state = ahead;
      // Most bytes leave the state as it is. In this loop no lookup waits for the one before.
      do {
        if (++from.offset == text.size()) return from;
        ahead = next(from.state, text[from.offset]);
      } while (ahead == from.state);
    }
    return from;
  }

  /// Whether `advance`, which gave `stop`, found the whole text valid.
  constexpr bool accepts(Progress stop, std::string_view text) const noexcept {
    return stop.offset == text.size() && is_accepting(stop.state);
  }

  /// Bytes of one class have the same transitions in every state. For each of the 256 bytes, this
  /// has the index in `transitions` of its class's entry for state 0.
  const std::uint32_t* byte_classes;
  /// How far apart the entries for one class are. Generated tables have them side by side, so that
  /// a step waits only for an addition. A table that grows a state at a time has a row for each.
  std::size_t state_stride;
  const State* transitions;
  /// One for each state: see `pack`.
  const std::uint8_t* flags;
};

}  // namespace urigram::detail

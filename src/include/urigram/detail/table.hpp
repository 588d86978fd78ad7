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
    return transitions[state * class_count + byte_classes[static_cast<unsigned char>(byte)]];
  }

  constexpr State after(State state, std::string_view text) const noexcept {
    for (const char byte : text) state = next(state, byte);
    return state;
  }

  /// Reads on for as long as the text is the start of something valid.
  constexpr Progress advance(Progress from, std::string_view text) const noexcept {
    while (from.offset < text.size()) {
      const State state = next(from.state, text[from.offset]);
      if (state == dead) break;
      from.state = state;
      // Most bytes leave the state as it is. In this loop no lookup waits for the one before.
      do {
        ++from.offset;
      } while (from.offset < text.size() && next(state, text[from.offset]) == state);
    }
    return from;
  }

  /// Whether `advance`, which gave `stop`, found the whole text valid.
  constexpr bool accepts(Progress stop, std::string_view text) const noexcept {
    return stop.offset == text.size() && is_accepting(stop.state);
  }

  /// One for each of the 256 bytes. Bytes of one class have the same transitions in every state.
  const std::uint8_t* byte_classes;
  std::size_t class_count;
  /// A row of `class_count` entries for each state.
  const State* transitions;
  /// One for each state: see `pack`.
  const std::uint8_t* flags;
};

}  // namespace urigram::detail

#pragma once

// The grammar as one table-driven automaton, for every rule and production. It finds no components,
// but it knows where a text goes wrong, in which part, and what could have stood there.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/rule.hpp>

namespace urigram::recognizer {

using State = std::uint16_t;
inline constexpr State dead = 0;

/// The first part of the grammar that the next byte could belong to.
enum class Zone : std::uint8_t {
  scheme,
  userinfo,
  name,
  address,
  port,
  authority,
  path,
  query,
  fragment,
  none,
};

// In generated/recognizer_table.cpp.
namespace table {
extern const std::size_t class_count;
extern const State starts[];
extern const std::uint8_t byte_class[];
extern const bool accepting[];
extern const std::uint8_t zone[];
extern const State transitions[];
}  // namespace table

inline State start(Rule rule) noexcept { return table::starts[static_cast<std::size_t>(rule)]; }
inline State start(Production production) noexcept {
  return table::starts[all_rules.size() + static_cast<std::size_t>(production)];
}
inline State next(State state, char byte) noexcept {
  return table::transitions[state * table::class_count +
                            table::byte_class[static_cast<unsigned char>(byte)]];
}
inline bool is_accepting(State state) noexcept { return table::accepting[state]; }
inline Zone zone_of(State state) noexcept { return static_cast<Zone>(table::zone[state]); }

/// The state after the first `offset` bytes of a text.
struct Progress {
  State state;
  std::size_t offset = 0;
};

/// Goes on as far as the text is the start of something valid.
inline Progress advance(Progress progress, std::string_view text) noexcept {
  while (progress.offset < text.size()) {
    const State state = next(progress.state, text[progress.offset]);
    if (state == dead) break;
    progress.state = state;
    // Staying in a state is the usual case, and this way no step waits for the one before.
    do {
      ++progress.offset;
    } while (progress.offset < text.size() && next(state, text[progress.offset]) == state);
  }
  return progress;
}

}  // namespace urigram::recognizer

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

/// Places in a reference where the state is known without reading what came before.
enum class Waypoint : std::uint8_t {
  start,
  authority,
  /// After one or more characters of a registered name, at the start of the authority.
  name,
  /// After the first character of a path, and the first slash of one that starts the text.
  path,
  query,
  fragment,
};

// In generated/recognizer_table.cpp.
namespace table {
extern const std::size_t state_count;
extern const State production_starts[];
extern const State waypoints[];
extern const std::uint8_t byte_class[];
extern const bool accepting[];
extern const std::uint8_t zone[];
/// A row for each class of bytes, so that a step waits for an addition and not a multiplication.
extern const State transitions[];
}  // namespace table

inline State state_at(Waypoint waypoint, Rule rule) noexcept {
  constexpr std::size_t count = static_cast<std::size_t>(Waypoint::fragment) + 1;
  return table::waypoints[static_cast<std::size_t>(rule) * count +
                          static_cast<std::size_t>(waypoint)];
}
inline State start(Production production) noexcept {
  return table::production_starts[static_cast<std::size_t>(production)];
}
inline State next(State state, char byte) noexcept {
  const std::size_t row = table::byte_class[static_cast<unsigned char>(byte)];
  return table::transitions[row * table::state_count + state];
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

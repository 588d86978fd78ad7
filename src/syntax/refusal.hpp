#pragma once

// The recognizer decides every refusal, and where it lies.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/parse.hpp>

#include "syntax/recognizer.hpp"

namespace urigram {

/// How much of a text is known to be good: up to `offset`, which is not inside a character.
struct Checked {
  std::uint32_t offset = 0;
  recognizer::Waypoint waypoint = recognizer::Waypoint::start;
};

/// Decides on a text that is probably invalid.
Result<View> settle(std::string_view text, Rule rule, Bidi bidi, Checked checked) noexcept;

/// The length of the longest prefix without a whole bidirectional formatting character, given that
/// there is none before `from` (RFC 3987 section 4.1).
std::size_t prefix_without_bidi(std::string_view text, std::size_t from) noexcept;

inline ParseError too_long() { return {ErrorCode::too_long, max_size, Component::none, {}}; }

}  // namespace urigram

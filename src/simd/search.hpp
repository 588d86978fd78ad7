#pragma once

// Searches for the members of a set, 64 bytes at a time on the active instruction set.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "simd/char_set.hpp"
#include "simd/dispatch.hpp"

namespace urigram {

/// The index of the first byte of `text` that is in `set`, or `text.size()`.
std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept;

inline constexpr std::size_t mask_width = 64;

/// Bit i is set if byte i of `text` is in `set`. Bytes past `mask_width` are not looked at.
std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept;

URIGRAM_KERNEL(std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept)
URIGRAM_KERNEL(std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept)

}  // namespace urigram

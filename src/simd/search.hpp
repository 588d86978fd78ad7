#pragma once

// Searches for the members of a set, or for pairs of bytes, 64 at a time on the active kernel.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "simd/char_set.hpp"
#include "simd/dispatch.hpp"
#include "simd/pair_filter.hpp"

namespace urigram {

/// The index of the first byte of `text` that is in `set`, or `text.size()`.
std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept;

inline constexpr std::size_t mask_width = 64;

/// Bit i is set if byte i of `text` is in `set`. Bytes past `mask_width` are not looked at.
std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept;

/// Bit i is set if bytes i and i + 1 of `text`, which is not empty, pass `filter`. As above, i is
/// below `mask_width`.
std::uint64_t pairs_mask(std::string_view text, const PairFilter& filter) noexcept;

/// The index of the first pair that passes `filter` and then `is_wanted(index)`, or `text.size()`.
template <class Predicate>
std::size_t find_pair(std::string_view text, const PairFilter& filter, Predicate is_wanted) {
  for (std::size_t block = 0; block < text.size(); block += mask_width) {
    for (auto pairs = pairs_mask(text.substr(block), filter); pairs != 0; pairs &= pairs - 1) {
      const std::size_t index = block + static_cast<std::size_t>(std::countr_zero(pairs));
      if (is_wanted(index)) return index;
    }
  }
  return text.size();
}

URIGRAM_KERNEL(std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept)
URIGRAM_KERNEL(std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept)
URIGRAM_KERNEL(std::uint64_t pairs_mask(std::string_view text, const PairFilter& filter) noexcept)

}  // namespace urigram

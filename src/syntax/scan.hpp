#pragma once

// Searches for the members of a set, 64 bytes at a time on the active instruction set.

#include <urigram/export.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "syntax/char_set.hpp"

namespace urigram {

/// The index of the first byte of `text` that is in `set`, or `text.size()`.
URIGRAM_API std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept;

/// Bit i is set if byte i of `text` is in `set`. Bytes past the 64th are not looked at.
URIGRAM_API std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept;

}  // namespace urigram

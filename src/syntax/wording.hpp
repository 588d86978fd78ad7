#pragma once

// How messages name a character, and a set of them.

#include <urigram/export.h>

#include <string>

#include "syntax/char_set.hpp"

namespace urigram {

/// What can be found that is not a code point. A byte of ill-formed UTF-8 is added to `found_byte`.
inline constexpr char32_t found_byte = 0x110000;
inline constexpr char32_t found_end = found_byte + 0x100;

/// Such as `"["`, `a space` or `U+00E9`: always safe to print.
URIGRAM_API std::string describe(char32_t found);

/// Such as `a letter, a digit or one of +-.`, for the bytes that could start the next character.
URIGRAM_API std::string describe(const CharSet& allowed);

}  // namespace urigram

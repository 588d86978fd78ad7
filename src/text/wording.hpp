#pragma once

// How messages name a character, a set of them, and an error.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/error.hpp>

#include "generated/characters.hpp"
#include "simd/char_set.hpp"
#include "text/utf8.hpp"

namespace urigram {

/// What can be found that is not a code point. A byte of ill-formed UTF-8 is added to `found_byte`.
inline constexpr char32_t found_byte = 0x110000;
inline constexpr char32_t found_end = found_byte + 0x100;

/// Such as `"["`, `a space` or `U+00E9`: always safe to print.
std::string describe(char32_t found);

/// Such as `a letter, a digit or one of +-.`, for the bytes that could start the next character.
std::string describe(const CharSet& allowed);

/// What a message says of a set of bytes, in a form that is quicker to make than a CharSet.
struct Choices {
  template <class Predicate>
  constexpr explicit Choices(Predicate allows)
      : has_ucschar(allows(utf8::lead_byte(code_points::ucschar.ranges[0].first))) {
    for (char c = '!'; c < 64; ++c) visible[0] |= std::uint64_t{allows(c)} << c;
    for (char c = 64; c <= '~'; ++c) visible[1] |= std::uint64_t{allows(c)} << (c - 64);
  }

  /// A bit for each ASCII character.
  std::array<std::uint64_t, 2> visible{};
  bool has_ucschar;
};

void append_description(std::string& out, Choices choices);

struct detail::Wording {
  /// Appends the error's message, and returns where in `out` its cause ends. What follows, if
  /// anything, is `before_advice` and then what to do.
  static std::size_t append(std::string& out, const Error& error);

  static constexpr std::string_view before_advice = "; ";
};

/// The length of the longest prefix that `printable` leaves as it is.
std::size_t printable_prefix(std::string_view text) noexcept;

}  // namespace urigram

#pragma once

// How messages name a character, and how an error gets its words.

#include <cstddef>
#include <string>
#include <string_view>
#include <urigram/error.hpp>

namespace urigram {

/// What can be found that is not a code point. A byte of ill-formed UTF-8 is added to `found_byte`.
inline constexpr char32_t found_byte = 0x110000;
inline constexpr char32_t found_end = found_byte + 0x100;

/// Such as `"["`, `a space` or `U+00E9`: always safe to print.
std::string describe(char32_t found);

struct detail::Wording {
  /// Appends the error's message, and returns where in `out` its cause ends. What follows, if
  /// anything, is `before_advice` and then what to do.
  static std::size_t append(std::string& out, const Error& error);

  static constexpr std::string_view before_advice = "; ";
};

/// The length of the longest prefix that `printable` leaves as it is.
std::size_t printable_prefix(std::string_view text) noexcept;

}  // namespace urigram

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <urigram/detail/address.hpp>

namespace urigram::ascii {

constexpr char to_lower(char c) noexcept {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr char to_upper(char c) noexcept {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

inline std::string lower_cased(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) noexcept {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

using detail::hex_value;

/// The upper-case digit for the low four bits of `value`.
constexpr char hex_digit(std::size_t value) noexcept { return "0123456789ABCDEF"[value & 0xFU]; }

/// `value` in upper-case hexadecimal, with at least `width` digits.
inline std::string hex(std::size_t value, std::size_t width) {
  std::string digits;
  for (; value != 0 || digits.size() < width; value /= 16) digits.insert(0, 1, hex_digit(value));
  return digits;
}

}  // namespace urigram::ascii

namespace urigram {

/// Inline and a word at a time, since most hosts are too short to repay a call to the kernel.
inline bool is_ascii(std::string_view text) noexcept {
  const auto word_at = [&](std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + index, sizeof word);
    return word;
  };
  std::uint64_t bits = 0;
  if (text.size() < sizeof bits) {
    for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  } else {
    const std::size_t last = text.size() - sizeof bits;
    bits = word_at(0) | word_at(last);
    for (std::size_t i = sizeof bits; i < last; i += sizeof bits) bits |= word_at(i);
  }
  return (bits & 0x8080808080808080U) == 0;
}

}  // namespace urigram

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace urigram::utf8 {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr std::string_view without_byte_order_mark(std::string_view text) noexcept {
  return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

/// Whether `text` starts with a byte order mark of UTF-16, which no UTF-8 does.
constexpr bool has_utf16_mark(std::string_view text) noexcept {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

struct Character {
  char32_t code_point = 0;
  /// In bytes; 0 if the text does not start with well-formed UTF-8.
  std::size_t size = 0;
};

constexpr bool is_continuation(char byte) noexcept { return (byte & 0xC0) == 0x80; }

constexpr std::size_t size_of(char32_t code_point) noexcept {
  return code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
}

constexpr bool is_scalar_value(char32_t code_point) noexcept {
  return code_point < 0xD800 || (code_point > 0xDFFF && code_point <= 0x10FFFF);
}

/// The first character of `text` (RFC 3629 section 3).
constexpr Character decode(std::string_view text) noexcept {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC0 || lead > 0xF7 || size > text.size()) return {};
  char32_t code_point = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if (!is_continuation(text[i])) return {};
    code_point = code_point << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  if (size_of(code_point) != size || !is_scalar_value(code_point)) return {};
  return {code_point, size};
}

/// The length of the longest prefix of `text` that is well-formed.
constexpr std::size_t valid_prefix(std::string_view text) noexcept {
  std::size_t end = 0;
  while (const std::size_t size = decode(text.substr(end)).size) end += size;
  return end;
}

/// At most `size` bytes of `text`, not cut within a character.
constexpr std::string_view truncated(std::string_view text, std::size_t size) noexcept {
  while (size > 0 && size < text.size() && is_continuation(text[size])) --size;
  return text.substr(0, size);
}

constexpr char lead_byte(char32_t code_point) noexcept {
  const std::size_t size = size_of(code_point);
  const unsigned marker = size == 1 ? 0 : 0xF00U >> size;
  return static_cast<char>(marker | code_point >> (6 * (size - 1)));
}

/// Byte `index` of a character that has one, where the lead is byte 0.
constexpr char continuation_byte(char32_t code_point, std::size_t index) noexcept {
  return static_cast<char>(0x80U | (code_point >> (6 * (size_of(code_point) - 1 - index)) & 0x3FU));
}

inline void append(std::string& out, char32_t code_point) {
  out += lead_byte(code_point);
  for (std::size_t i = 1; i < size_of(code_point); ++i) out += continuation_byte(code_point, i);
}

}  // namespace urigram::utf8

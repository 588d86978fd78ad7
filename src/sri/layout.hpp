#pragma once

// What may stand around the content of a document, and means nothing.

#include <string_view>

#include "simd/char_set.hpp"
#include "text/utf8.hpp"

namespace urigram::sri {

/// The same in JSON (RFC 8259 section 2) and XML.
inline constexpr CharSet white_space(" \t\r\n");

constexpr std::string_view without_leading_space(std::string_view text) noexcept {
  while (!text.empty() && white_space.contains(text.front())) text.remove_prefix(1);
  return text;
}

constexpr std::string_view trimmed(std::string_view text) noexcept {
  while (!text.empty() && white_space.contains(text.back())) text.remove_suffix(1);
  return without_leading_space(text);
}

constexpr std::string_view without_byte_order_mark(std::string_view text) noexcept {
  return text.starts_with(utf8::byte_order_mark) ? text.substr(utf8::byte_order_mark.size()) : text;
}

/// `text` from where a document's first token would stand.
constexpr std::string_view from_first_token(std::string_view text) noexcept {
  return without_leading_space(without_byte_order_mark(text));
}

}  // namespace urigram::sri

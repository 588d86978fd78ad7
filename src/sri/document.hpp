#pragma once

// The readers and writers of the two syntaxes.

#include <string>
#include <string_view>
#include <urigram/identifier.hpp>

#include "syntax/char_set.hpp"
#include "syntax/utf8.hpp"

namespace urigram::sri {

class Builder;

/// The same in JSON (RFC 8259 section 2) and XML.
inline constexpr CharSet white_space(" \t\r\n");

constexpr std::string_view without_leading_space(std::string_view text) noexcept {
  while (!text.empty() && white_space.contains(text.front())) text.remove_prefix(1);
  return text;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) noexcept {
  return text.starts_with(utf8::byte_order_mark) ? text.substr(utf8::byte_order_mark.size()) : text;
}

/// `text` from where a document's first token would stand.
constexpr std::string_view from_first_token(std::string_view text) noexcept {
  return without_leading_space(without_byte_order_mark(text));
}

/// If one of these returns false, the builder has the error.
bool read_json(std::string_view document, Builder& builder);
bool read_xml(std::string_view document, Builder& builder);

/// The identifier is one that `uri_of` takes.
std::string write_json(const Identifier& identifier, bool indent);
std::string write_xml(const Identifier& identifier, bool indent);

}  // namespace urigram::sri

#pragma once

// The readers and writers of the two syntaxes.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/identifier.hpp>

#include "simd/char_set.hpp"
#include "text/utf8.hpp"

namespace urigram::sri {

class Builder;

/// If one of these returns false, the builder has the error.
bool read_json(std::string_view document, Builder& builder);
bool read_xml(std::string_view document, Builder& builder);

/// The identifier is one that `uri_of` takes.
std::string write_json(const Identifier& identifier, bool indent);
std::string write_xml(const Identifier& identifier, bool indent);

/// How far the first document of a text reaches. Only the syntax of JSON or XML counts here, so a
/// document with a wrong field is still `complete`.
struct Extent {
  enum class Kind : std::uint8_t { complete, unfinished, malformed };

  Kind kind;
  /// How many bytes were read to tell.
  std::size_t size;
};

/// A NUL must follow `text`, as it follows a `std::string`.
Extent json_extent(std::string_view text);
/// A document ends at the first line feed that is after its root and outside any comment.
Extent xml_extent(std::string_view text);
/// The same for the comments and processing instructions that may follow a document's root.
Extent xml_epilog_extent(std::string_view text);

constexpr bool is_utf16_xml(std::string_view text) noexcept {
  return text.starts_with(std::string_view("\xFF\xFE<\0", 4)) ||
         text.starts_with(std::string_view("\xFE\xFF\0<", 4));
}

/// White space is the same in JSON (RFC 8259 section 2) and XML.
inline constexpr CharSet white_space(" \t\r\n");

constexpr std::string_view without_leading_space(std::string_view text) noexcept {
  while (!text.empty() && white_space.contains(text.front())) text.remove_prefix(1);
  return text;
}

constexpr std::string_view trimmed(std::string_view text) noexcept {
  while (!text.empty() && white_space.contains(text.back())) text.remove_suffix(1);
  return without_leading_space(text);
}

/// `text` from where a document's first token would stand.
constexpr std::string_view from_first_token(std::string_view text) noexcept {
  return without_leading_space(utf8::without_byte_order_mark(text));
}

}  // namespace urigram::sri

#pragma once

// Writing and reading escapes (RFC 3986 section 2.1). No `text` may lie in the `out` it goes to.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/decoded.hpp>

#include "generated/characters.hpp"
#include "simd/char_set.hpp"
#include "simd/dispatch.hpp"
#include "text/ascii.hpp"
#include "text/percent_sets.hpp"

namespace urigram::percent {

inline constexpr std::size_t escape_size = 3;

/// Where sizes have 32 bits, one that has tripled may not fit. It must not wrap around to a small
/// one, so it stops just past the largest that an object can have.
constexpr std::size_t saturated(std::uint64_t size) noexcept {
  if constexpr (sizeof(std::size_t) < sizeof size)
    size = std::min<std::uint64_t>(size, SIZE_MAX / 2 + 1);
  return static_cast<std::size_t>(size);
}

/// The size of `text` if every byte were escaped.
constexpr std::size_t most_escaped_size(std::string_view text) noexcept {
  return saturated(std::uint64_t{escape_size} * text.size());
}

constexpr bool starts_with_escape(std::string_view text) noexcept {
  return text.size() >= escape_size && text[0] == '%' && chars::hexdig.contains(text[1]) &&
         chars::hexdig.contains(text[2]);
}

using detail::byte_of;

/// Writes the three characters that stand for `byte`, and returns their end.
constexpr char* write_escape(char* out, char byte) noexcept {
  *out++ = '%';
  *out++ = ascii::hex_digit(static_cast<unsigned char>(byte) >> 4U);
  *out++ = ascii::hex_digit(static_cast<unsigned char>(byte));
  return out;
}

/// What escaping leaves as it is. A `CharSet` converts to it.
struct Kept {
  constexpr Kept(const CharSet& set) noexcept : bytes(set) {}

  const CharSet& bytes;
  /// If set, also the characters beyond ASCII that may stand in this component of an IRI.
  std::optional<Component> iri_component;
  /// Whether well-formed escapes stay too.
  bool escapes = false;
  /// Whether a space becomes `+`, as in a form. `bytes` must then hold the space, and no plus.
  bool space_as_plus = false;
};

/// The number of bytes that `append_escaped` would add.
std::size_t escaped_size(std::string_view text, const Kept& kept) noexcept;

/// Appends `text` with every byte that is not kept escaped.
void append_escaped(std::string& out, std::string_view text, const Kept& kept);

/// Appends `text` with every escape decoded. A stray `%` is copied.
void append_decoded(std::string& out, std::string_view text);

/// Appends valid `text` with the escapes of the bytes in `decoded` decoded, and the others in upper
/// case. With `chars::unreserved`, that is RFC 3986 sections 6.2.2.1 and 6.2.2.2.
void append_normalized(std::string& out, std::string_view text, const CharSet& decoded);

/// Appends valid `text` as `component` of an IRI shows it (RFC 3987 section 3.2).
void append_shown(std::string& out, std::string_view text, Component component);

// For callers that have made room themselves. Each returns the end of what it wrote.

/// Touches exactly `escaped_size` bytes.
char* write_escaped(char* out, std::string_view text, const Kept& kept) noexcept;

/// These two never write more than they have read, so `out` may be `text.data()` or lie before it.
char* write_normalized(char* out, std::string_view text, const CharSet& decoded) noexcept;
char* write_shown(char* out, std::string_view text, Component component,
                  const CharSet& decoded = chars::unreserved) noexcept;

}  // namespace urigram::percent

namespace urigram {

/// Writes `block`, of at most 80 bytes, with an escape for byte i if bit i of `marks` is set.
/// At least one is.
URIGRAM_KERNEL(char* escape_marked(char* out, std::string_view block, std::uint64_t marks) noexcept)

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/decoded.hpp>

namespace urigram {

/// What a setter is given: text, and how it is to be written. A string is plain text, in which
/// every byte that could not stand, or would be taken for syntax, is escaped.
class Content {
 public:
  enum class Kind : std::uint8_t { plain, international, form, escaped, decoded, decoded_form };

  template <std::convertible_to<std::string_view> Plain>
  constexpr Content(const Plain& text URIGRAM_LIFETIMEBOUND) noexcept
      : Content(text, Kind::plain) {}

  /// Text from another reference. Its escapes stay, so `%2F` never becomes a separator, and
  /// whatever else cannot stand in its new place is escaped.
  constexpr Content(const Decoded& text) noexcept
      : Content(text.raw(), text.plus() == Plus::space ? Kind::decoded_form : Kind::decoded) {}

  /// Plain text whose characters beyond ASCII are written as they are, where an IRI may hold them.
  static constexpr Content international(std::string_view text URIGRAM_LIFETIMEBOUND) noexcept {
    return {text, Kind::international};
  }
  /// Plain text for a query, with `+` for a space, as HTML forms write it.
  static constexpr Content form(std::string_view text URIGRAM_LIFETIMEBOUND) noexcept {
    return {text, Kind::form};
  }

  /// Text as it stands in a URI or an IRI. It is checked, and never changed.
  static constexpr Content escaped(std::string_view text URIGRAM_LIFETIMEBOUND) noexcept {
    return {text, Kind::escaped};
  }

  constexpr Content(std::string_view text URIGRAM_LIFETIMEBOUND, Kind kind) noexcept
      : data_(text.data()),
        size_and_kind_(std::uint64_t{text.size()} << 3U | static_cast<unsigned>(kind)) {}

  constexpr std::string_view text() const noexcept {
    return {data_, static_cast<std::size_t>(size_and_kind_ >> 3U)};
  }
  constexpr Kind kind() const noexcept { return static_cast<Kind>(size_and_kind_ & 7U); }

 private:
  // Two words are passed in registers; a third made short edits a quarter slower.
  const char* data_;
  std::uint64_t size_and_kind_;
};

}  // namespace urigram

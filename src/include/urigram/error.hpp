#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <urigram/component.hpp>
#include <utility>

namespace urigram {

enum class ErrorCode : std::uint8_t {
  // Syntax.
  invalid_character,
  unexpected_end,
  invalid_escape,
  invalid_scheme,
  invalid_port,
  invalid_ip_address,
  unbracketed_ipv6,
  zone_identifier,
  colon_in_first_segment,
  non_ascii,
  invalid_utf8,
  bidi_formatting,
  too_long,
  // Operations.
  missing_component,
  port_out_of_range,
  invalid_edit,
  invalid_file_path,
  invalid_argument,
  // Schemes and domain names.
  invalid_domain,
  unknown_scheme,
  scheme_violation,
  invalid_grammar,
  // Simple Resource Identifiers.
  invalid_document,
  invalid_field,
  not_nfc,
  too_deep,
};

/// The enumerator's name, such as "invalid_escape".
URIGRAM_API std::string_view name_of(ErrorCode code) noexcept;

/// The category "urigram". Its values are those of `ErrorCode` plus one, since zero means success.
URIGRAM_API const std::error_category& error_category() noexcept;

inline std::error_code make_error_code(ErrorCode code) noexcept {
  return {static_cast<int>(code) + 1, error_category()};
}

namespace detail {
struct Wording;

/// Where the parser's automaton stopped: enough to word the message later, without the text.
struct Stop {
  char32_t found = 0;
  std::uint16_t state = 0;
  bool is_iri = false;
  /// The text starts like "user@host:", as a git remote does.
  bool follows_user = false;
};

/// What `Error` and `ParseError` have in common.
class URIGRAM_API ErrorFields {
 public:
  operator std::error_code() const noexcept { return make_error_code(code); }

  /// In bytes. For a syntax error, the length of the longest prefix of some valid input.
  std::size_t offset;
  ErrorCode code;
  Component component;

 protected:
  constexpr ErrorFields(ErrorCode cause, std::size_t at, Component in, Stop stop) noexcept
      : offset(at), code(cause), component(in), stop_(stop) {}

  Stop stop_;
};
}  // namespace detail

/// Why `parse` refused a text. It converts to an `Error`, but owns no string, so it is trivially
/// copyable.
class URIGRAM_API ParseError : public detail::ErrorFields {
 public:
  constexpr ParseError(ErrorCode cause, std::size_t at, Component in, detail::Stop stop) noexcept
      : ErrorFields(cause, at, in, stop) {}

  std::string message() const;
};

class URIGRAM_API Error : public detail::ErrorFields {
 public:
  Error(const ParseError& error) noexcept : ErrorFields(error) {}
  Error(ErrorCode cause, std::size_t at, Component in, std::string message) noexcept
      : ErrorFields(cause, at, in, {}), message_(std::move(message)) {}

  /// One line that is safe to print: what was found, what is allowed, and the RFC section.
  std::string message() const;

 private:
  friend detail::Wording;

  std::string message_;
};

}  // namespace urigram

template <>
struct std::is_error_code_enum<urigram::ErrorCode> : std::true_type {};

#pragma once

#include <urigram/export.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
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

namespace detail {
struct Wording;
}

class URIGRAM_API Error {
 public:
  /// Where the parser's automaton stopped: enough to word the message later, without the text.
  struct Stop {
    char32_t found = 0;
    std::uint16_t state = 0;
  };

  Error(ErrorCode cause, std::size_t at, Component in, Stop stop) noexcept
      : offset(at), code(cause), component(in), stop_(stop) {}
  Error(ErrorCode cause, std::size_t at, Component in, std::string message) noexcept
      : offset(at), code(cause), component(in), message_(std::move(message)) {}

  /// One line that is safe to print: what was found, what is allowed, and the RFC section.
  std::string message() const;

  /// In bytes. For a syntax error, the length of the longest prefix of some valid input.
  std::size_t offset;
  ErrorCode code;
  Component component;

 private:
  friend detail::Wording;

  Stop stop_;
  std::string message_;
};

}  // namespace urigram

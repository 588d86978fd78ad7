#pragma once

// The mapping between the tree and a URI reference.

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/identifier.hpp>
#include <urigram/result.hpp>
#include <urigram/schemes.hpp>
#include <urigram/view.hpp>

#include "ast/field.hpp"
#include "generated/characters.hpp"

namespace urigram::ast {

/// A nested identifier that starts a query is the value of this parameter, as in the draft.
inline constexpr std::string_view nested_key = "sri=";

/// What a nested identifier keeps in a query, where it must stay within one parameter's value.
inline constexpr CharSet parameter_value_chars = chars::query - CharSet("&+");

enum class DomainSpelling : std::uint8_t { a_labels, escaped };

/// A tree is valid exactly if it has a URI, so every rule about a field's value is checked here.
Result<std::string, Fault> uri_of(const Identifier& identifier, DomainSpelling spelling);

/// `emplace()` would first fill the authority with zeros, which is a twentieth of a conversion.
inline Authority& add_authority(Identifier& identifier) {
  struct Empty {
    operator Authority() const noexcept {
      Authority authority;
      return authority;
    }
  };
  return identifier.authority.emplace(Empty());
}

/// Fills an empty `tree` from `uri`, which is all ASCII. A-labels become Unicode where `schemes`
/// would show them in an IRI.
void read_uri(const View& uri, const Schemes& schemes, Identifier& tree);

/// Appends the parts that `escaped`, a valid piece of a URI's `component`, stands for. They write
/// back as `escaped`, but for the case of escapes and the escapes of unreserved characters.
void append_decoded_parts(Text& text, std::string_view escaped, Component component);

/// Bytes that are not UTF-8 are returned as they are.
std::string in_nfc(std::string_view text);

/// Puts the characters of every text in NFC. No part is added or lost.
void put_in_nfc(Identifier& identifier);

}  // namespace urigram::ast

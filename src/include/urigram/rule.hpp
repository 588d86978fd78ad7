#pragma once

#include <urigram/portability.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace urigram {

/// The start rules of RFC 3986 Appendix A and RFC 3987 section 2.2.
enum class Rule : std::uint8_t {
  uri,
  uri_reference,
  absolute_uri,
  relative_ref,
  iri,
  iri_reference,
  absolute_iri,
  irelative_ref,
};

inline constexpr std::array all_rules = {
    Rule::uri, Rule::uri_reference, Rule::absolute_uri, Rule::relative_ref,
    Rule::iri, Rule::iri_reference, Rule::absolute_iri, Rule::irelative_ref,
};

constexpr bool is_iri_rule(Rule rule) noexcept { return rule >= Rule::iri; }

/// RFC 3987 section 4.1 forbids bidirectional formatting characters, which its grammar allows.
enum class Bidi : std::uint8_t { refuse, allow };

/// The RFC's spelling, such as "URI-reference".
URIGRAM_API std::string_view name_of(Rule rule) noexcept;

/// Takes the RFC's name in any letter case.
URIGRAM_API std::optional<Rule> rule_named(std::string_view name) noexcept;

/// `uri_reference` for ASCII text and `iri_reference` for any other.
URIGRAM_API Rule reference_rule_for(std::string_view text) noexcept;

}  // namespace urigram

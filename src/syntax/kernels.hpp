#pragma once

// The functions that are built for each instruction set, and what they fall back on.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/request_target.hpp>

#include "generated/rules.hpp"
#include "simd/char_set.hpp"
#include "simd/search.hpp"

namespace urigram {

using detail::ParseOptions;

/// As `detail::parse_into`.
URIGRAM_KERNEL(void parse_uri(Result<View>& result, std::string_view text,
                              ParseOptions options) noexcept)
URIGRAM_KERNEL(void parse_iri(Result<View>& result, std::string_view text,
                              ParseOptions options) noexcept)
/// The text starts with a slash.
URIGRAM_KERNEL(Result<RequestTarget, ParseError> parse_origin_form(std::string_view text) noexcept)

/// Such as `allows<&StartRule::with_fragment>(rule)`. It tests a bit, and so loads nothing.
template <bool StartRule::*Trait>
constexpr bool allows(Rule rule) noexcept {
  constexpr unsigned rules_with_trait = [] {
    unsigned rules = 0;
    for (std::size_t i = 0; i < all_rules.size(); ++i)
      rules |= unsigned{start_rules[i].*Trait} << i;
    return rules;
  }();
  return (rules_with_trait >> static_cast<unsigned>(rule) & 1U) != 0;
}

void parse_by_automaton(Result<View>& result, std::string_view text, ParseOptions options) noexcept;

}  // namespace urigram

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

URIGRAM_KERNEL(Result<View> parse_uri(std::string_view text, Rule rule, Bidi bidi) noexcept)
URIGRAM_KERNEL(Result<View> parse_iri(std::string_view text, Rule rule, Bidi bidi) noexcept)
/// The text starts with a slash.
URIGRAM_KERNEL(Result<RequestTarget, ParseError> parse_origin_form(std::string_view text) noexcept)

inline const StartRule& traits_of(Rule rule) noexcept {
  return start_rules[static_cast<std::size_t>(rule)];
}

Result<View> parse_by_automaton(std::string_view text, Rule rule, Bidi bidi) noexcept;

}  // namespace urigram

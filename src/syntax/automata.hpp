#pragma once

// The automata that `urigram compile` makes from the grammar: see cmake/regenerate.cmake.

#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/rule.hpp>
#include <urigram/view.hpp>

namespace urigram::automata {

/// These put a view in `result` if the text matches. Copying a layout that has only just been
/// stored, offset by offset, would stall the processor.
bool match_uri_reference(Result<View>& result, std::string_view text) noexcept;
bool match_iri_reference(Result<View>& result, std::string_view text) noexcept;

inline bool match_reference(Result<View>& result, std::string_view text, Rule rule) noexcept {
  return is_iri_rule(rule) ? match_iri_reference(result, text) : match_uri_reference(result, text);
}

/// The layouts of these two have no scheme and no "//".
std::optional<Layout> match_origin_form(std::string_view text) noexcept;
std::optional<Layout> match_host_field(std::string_view text) noexcept;

bool is_ipv4_address(std::string_view text) noexcept;

}  // namespace urigram::automata

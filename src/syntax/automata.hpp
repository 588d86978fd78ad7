#pragma once

// The automata that re2c makes from the grammar: see grammar/reference.re.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <urigram/rule.hpp>
#include <urigram/view.hpp>

namespace urigram::automata {

std::optional<Layout> match_uri_reference(std::string_view text) noexcept;
std::optional<Layout> match_iri_reference(std::string_view text) noexcept;

inline std::optional<Layout> match_reference(std::string_view text, Rule rule) noexcept {
  return is_iri_rule(rule) ? match_iri_reference(text) : match_uri_reference(text);
}

/// The length of the IP-literal that `text` starts with, or 0.
std::size_t match_ip_literal(std::string_view text) noexcept;

bool is_ipv4_address(std::string_view text) noexcept;

/// The boundaries that an automaton passed. None can be at the very start, so 0 means absent.
struct Tags {
  std::uint32_t scheme_end;
  std::uint32_t host_begin;
  std::uint32_t host_end;
  std::uint32_t authority_end;
  std::uint32_t query_begin;
  std::uint32_t fragment_begin;
};

inline Layout layout_of(const Tags& tags, std::string_view text) noexcept {
  const std::uint32_t scheme_end = tags.scheme_end != 0 ? tags.scheme_end + 1 : 0;
  const std::uint32_t query_end =
      tags.fragment_begin != 0 ? tags.fragment_begin - 1 : static_cast<std::uint32_t>(text.size());
  const std::uint32_t path_end = tags.query_begin != 0 ? tags.query_begin - 1 : query_end;
  if (tags.host_begin == 0) {
    return {scheme_end, scheme_end, scheme_end, scheme_end, path_end, query_end};
  }
  return {scheme_end, tags.host_begin, tags.host_end, tags.authority_end, path_end, query_end};
}

}  // namespace urigram::automata

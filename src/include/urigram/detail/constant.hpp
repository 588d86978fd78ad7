#pragma once

// Parsing in constant expressions. A generated table gives the verdict. In valid text the
// components can then be found by their delimiters alone (RFC 3986 Appendix B).

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/detail/constant_table.hpp>
#include <urigram/host.hpp>
#include <urigram/layout.hpp>
#include <urigram/rule.hpp>

namespace urigram::detail::constant {

using constant_table::starts;
using constant_table::table;

inline constexpr std::size_t no_fault = std::string_view::npos;

/// The text must be a valid reference.
constexpr Layout layout_of(std::string_view text) noexcept {
  const auto find = [text](char wanted, std::uint32_t from, std::uint32_t end) {
    while (from < end && text[from] != wanted) ++from;
    return from;
  };
  using namespace delimiter;
  const std::uint32_t query_end = find(before_fragment, 0, static_cast<std::uint32_t>(text.size()));
  const std::uint32_t path_end = find(before_query, 0, query_end);
  const std::uint32_t first_slash = find(before_segment, 0, path_end);
  const std::uint32_t colon = find(after_scheme, 0, first_slash);
  const std::uint32_t scheme_end = colon < first_slash ? colon + 1 : 0;
  if (!text.substr(scheme_end).starts_with(before_authority)) {
    return {scheme_end, scheme_end, scheme_end, scheme_end, path_end, query_end};
  }
  const auto authority = static_cast<std::uint32_t>(scheme_end + before_authority.size());
  const std::uint32_t path_begin = find(before_segment, authority, path_end);
  const std::uint32_t sign = find(after_userinfo, authority, path_begin);
  const std::uint32_t host_begin = sign < path_begin ? sign + 1 : authority;
  const std::uint32_t bracket = find(after_ip_literal, host_begin, path_begin);
  const std::uint32_t host_end =
      find(before_port, bracket < path_begin ? bracket : host_begin, path_begin);
  return {scheme_end, host_begin, host_end, path_begin, path_end, query_end};
}

/// The offset of something that keeps the text from matching the rule, or `no_fault`.
constexpr std::size_t fault_in(std::string_view text, Rule rule, Bidi bidi) noexcept {
  const auto start =
      is_iri_rule(rule) ? constant_table::iri_reference : constant_table::uri_reference;
  const Table::Progress stop = table.advance({starts[start]}, text);
  if (!table.accepts(stop, text)) return stop.offset;
  for (std::size_t at = 0; is_iri_rule(rule) && bidi == Bidi::refuse && at < text.size(); ++at) {
    const Table::Progress read = table.advance({starts[constant_table::bidi_formatting], at}, text);
    if (table.is_accepting(read.state)) return at;
  }
  const Layout layout = layout_of(text);
  const StartRule& traits = start_rules[static_cast<std::size_t>(rule)];
  if (!(layout.scheme_end != 0 ? traits.with_scheme : traits.without_scheme)) return 0;
  return traits.with_fragment || layout.query_end == text.size() ? no_fault : layout.query_end;
}

/// The host must be valid.
constexpr HostKind kind_of_host(std::string_view host) noexcept {
  if (host.starts_with(delimiter::before_ip_literal)) {
    const bool is_future = table.next(starts[constant_table::ip_future], host[1]) != Table::dead;
    return is_future ? HostKind::ip_future : HostKind::ipv6;
  }
  const bool is_ipv4 = table.is_accepting(table.after(starts[constant_table::ipv4_address], host));
  return is_ipv4 ? HostKind::ipv4 : HostKind::registered_name;
}

}  // namespace urigram::detail::constant

#include "syntax/automata.hpp"

#include <cstdint>
#include <memory>

#include "generated/host_field.h"
#include "generated/ipv4_address.h"
#include "generated/iri_reference.h"
#include "generated/origin_form.h"
#include "generated/uri_reference.h"
#include "syntax/unchecked.hpp"

namespace urigram::automata {
namespace {

template <class Fields, auto Parse>
URIGRAM_INLINE_CALLS bool match_view(Result<View>& result, std::string_view text) noexcept {
  Fields fields;
  if (!Parse(text.data(), text.size(), &fields, nullptr)) return false;
  const auto& [scheme, authority, host, query, fragment] = fields;
  const auto offset = [text](const char* at) {
    return static_cast<std::uint32_t>(at - text.data());
  };
  const std::uint32_t scheme_end =
      scheme.data != nullptr ? offset(scheme.data + scheme.size) + 1 : 0;
  const std::uint32_t query_end = fragment.data != nullptr
                                      ? offset(fragment.data) - 1
                                      : static_cast<std::uint32_t>(text.size());
  const std::uint32_t path_end = query.data != nullptr ? offset(query.data) - 1 : query_end;
  Layout layout{scheme_end, scheme_end, scheme_end, scheme_end, path_end, query_end};
  if (host.data != nullptr) {
    layout.host_begin = offset(host.data);
    layout.host_end = offset(host.data + host.size);
    layout.path_begin = offset(authority.data + authority.size);
  }
  std::construct_at(&result, detail::Unchecked::view(text, layout));
  return true;
}

/// Where the delimiter of an optional last component stands, or else the end of the text.
template <class Span>
std::uint32_t end_before(Span last, std::string_view text) noexcept {
  return static_cast<std::uint32_t>(text.size() - (last.data != nullptr ? last.size + 1 : 0));
}

}  // namespace

bool match_uri_reference(Result<View>& result, std::string_view text) noexcept {
  return match_view<uri_reference_fields, uri_reference_parse>(result, text);
}

bool match_iri_reference(Result<View>& result, std::string_view text) noexcept {
  return match_view<iri_reference_fields, iri_reference_parse>(result, text);
}

std::optional<Layout> match_origin_form(std::string_view text) noexcept {
  origin_form_fields fields;
  if (!origin_form_parse(text.data(), text.size(), &fields, nullptr)) return std::nullopt;
  return Layout{.path_end = end_before(fields.query, text),
                .query_end = static_cast<std::uint32_t>(text.size())};
}

std::optional<Layout> match_host_field(std::string_view text) noexcept {
  host_field_fields fields;
  if (!host_field_parse(text.data(), text.size(), &fields, nullptr)) return std::nullopt;
  const auto size = static_cast<std::uint32_t>(text.size());
  return Layout{0, 0, end_before(fields.port, text), size, size, size};
}

bool is_ipv4_address(std::string_view text) noexcept {
  return ipv4_address_parse(text.data(), text.size(), nullptr, nullptr);
}

}  // namespace urigram::automata

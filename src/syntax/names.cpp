#include <iterator>
#include <urigram/component.hpp>
#include <urigram/error.hpp>
#include <urigram/host.hpp>
#include <urigram/isa.hpp>
#include <urigram/rule.hpp>

#include "generated/rules.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

template <auto Last, std::size_t Count>
std::string_view name_in(const std::string_view (&names)[Count], decltype(Last) value) {
  static_assert(Count == static_cast<std::size_t>(Last) + 1, "one name for each enumerator");
  return names[static_cast<std::size_t>(value)];
}

}  // namespace

std::string_view name_of(Component component) noexcept {
  static constexpr std::string_view names[] = {"scheme", "userinfo", "host",     "port",
                                               "path",   "query",    "fragment", "authority",
                                               "user",   "password", "none"};
  return name_in<Component::none>(names, component);
}

std::optional<Component> component_named(std::string_view name) noexcept {
  for (int i = 0; i < static_cast<int>(Component::none); ++i) {
    if (name == name_of(static_cast<Component>(i))) return static_cast<Component>(i);
  }
  return std::nullopt;
}

std::string_view name_of(Rule rule) noexcept {
  static_assert(std::size(start_rules) == all_rules.size());
  return start_rules[static_cast<std::size_t>(rule)].name;
}

std::optional<Rule> rule_named(std::string_view name) noexcept {
  for (const Rule rule : all_rules) {
    if (ascii::equal_ignoring_case(name, name_of(rule))) return rule;
  }
  return std::nullopt;
}

std::string_view name_of(HostKind kind) noexcept {
  static constexpr std::string_view names[] = {"none", "registered-name", "ipv4", "ipv6",
                                               "ip-future"};
  return name_in<HostKind::ip_future>(names, kind);
}

std::string_view name_of(Isa isa) noexcept {
  static constexpr std::string_view names[] = {"scalar", "neon", "avx2", "avx512"};
  return name_in<Isa::avx512>(names, isa);
}

std::string_view name_of(ErrorCode code) noexcept {
  static constexpr std::string_view names[] = {
      "invalid_character", "unexpected_end",    "invalid_escape",
      "invalid_scheme",    "invalid_port",      "invalid_ip_address",
      "unbracketed_ipv6",  "zone_identifier",   "colon_in_first_segment",
      "non_ascii",         "invalid_utf8",      "bidi_formatting",
      "too_long",          "missing_component", "port_out_of_range",
      "invalid_edit",      "invalid_file_path", "invalid_argument",
      "invalid_domain",    "unknown_scheme",    "scheme_violation",
      "invalid_grammar",   "invalid_document",  "invalid_field",
      "not_nfc",           "too_deep"};
  return name_in<ErrorCode::too_deep>(names, code);
}

}  // namespace urigram

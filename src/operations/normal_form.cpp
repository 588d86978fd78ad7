#include "operations/normal_form.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "operations/spans.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

/// Each scheme's syntax, and the places of its domain names, are in grammar/schemes/.
constexpr auto built_in_defaults = std::to_array<SchemeDefaults>({
    {"http", 80, true},            // RFC 9110
    {"https", 443, true},          // RFC 9110
    {"ws", 80, true},              // RFC 6455
    {"wss", 443, true},            // RFC 6455
    {"ftp", 21, true},             // RFC 1738
    {"file", std::nullopt, true},  // RFC 8089
});

const SchemeDefaults* find_in(std::span<const SchemeDefaults> schemes,
                              std::string_view name) noexcept {
  for (const SchemeDefaults& scheme : schemes) {
    if (ascii::equal_ignoring_case(scheme.name, name)) return &scheme;
  }
  return nullptr;
}

SchemeDefaults defaults_for(std::string_view name, const Normalization& how) noexcept {
  const SchemeDefaults* found = find_in(how.schemes, name);
  if (found == nullptr) found = find_in(built_in_defaults, name);
  return found != nullptr ? *found : SchemeDefaults{};
}

/// The digits of an escape stay in upper case (RFC 3986 section 6.2.2.1).
void lower_all_but_escapes(char* text, const char* end) noexcept {
  while (text != end) {
    *text = ascii::to_lower(*text);
    text += *text == '%' ? percent::escape_size : 1;
  }
}

}  // namespace

NormalForm::NormalForm(const View& view, Survey found, const Normalization& how) noexcept
    : scheme(spans::before(view, view.layout().scheme_end)),
      userinfo(spans::between(view, view.layout().scheme_end, view.layout().host_begin)),
      host(spans::between(view, view.layout().host_begin, view.layout().host_end)),
      colon(view.port() ? ":" : ""),
      port(view.port().value_or("")),
      path(view.path()),
      query(spans::between(view, view.layout().path_end, view.layout().query_end)),
      fragment(spans::after(view, view.layout().query_end)),
      found_(found) {
  if (view.has_scheme() && found.has_any(Survey::dots | Survey::abnormal_escapes)) {
    path = dotless_path_.emplace("", path, Dots::escaped_too).guard(view.has_authority());
  }
  if (how.level == Level::scheme && !has_plain_authority(view)) apply_scheme_level(view, how);
}

/// RFC 3986 section 6.2.3.
void NormalForm::apply_scheme_level(const View& view, const Normalization& how) noexcept {
  const SchemeDefaults defaults =
      view.has_scheme() ? defaults_for(*view.scheme(), how) : SchemeDefaults{};
  while (port.size() > 1 && port.front() == '0') port.remove_prefix(1);
  unsigned number = 0;
  const bool fits =
      std::from_chars(port.data(), port.data() + port.size(), number).ec == std::errc();
  if (port.empty() || (fits && number == defaults.port)) colon = port = {};
  if (view.path().empty() && defaults.empty_path_is_root) path = "/";
  if (!host.starts_with('[')) return;
  if (const auto address = view.ipv6_address()) host = address_.emplace(*address).str();
}

char* NormalForm::respell(char* out, std::string_view text, Component component) const noexcept {
  char* end = found_.has_any(Survey::non_ascii)
                  ? percent::write_escaped(out, text, percent::ascii_chars)
                  : std::copy(text.begin(), text.end(), out);
  if (found_.has_any(Survey::abnormal_escapes)) {
    end = percent::write_normalized(out, {out, end}, chars::unreserved);
  }
  if (is_lowered(component)) lower_all_but_escapes(out, end);
  return end;
}

}  // namespace urigram

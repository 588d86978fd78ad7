#include "operations/normal_form.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "operations/known_schemes.hpp"
#include "operations/layout.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

/// Removes the first character of valid text, which may be an escape, and returns its byte.
char take_byte(std::string_view& text) noexcept {
  if (text.empty()) return '\0';
  const bool is_escape = text.front() == '%';
  const char byte = is_escape ? percent::byte_of(text.data()) : text.front();
  text.remove_prefix(is_escape ? percent::escape_size : 1);
  return byte;
}

/// Whether valid text decodes to `lower_case`, but for letter case.
bool spells(std::string_view text, std::string_view lower_case) noexcept {
  for (const char wanted : lower_case) {
    if (ascii::to_lower(take_byte(text)) != wanted) return false;
  }
  return text.empty();
}

/// The digits of an escape stay in upper case (RFC 3986 section 6.2.2.1).
void lower_all_but_escapes(char* text, const char* end) noexcept {
  while (text != end) {
    *text = ascii::to_lower(*text);
    text += *text == '%' ? percent::escape_size : 1;
  }
}

}  // namespace

NormalForm::NormalForm(const View& view, QuickCheck found, const Normalization& how) noexcept
    : scheme(spans::before(view, view.layout().scheme_end)),
      userinfo(spans::between(view, view.layout().scheme_end, view.layout().host_begin)),
      host(spans::between(view, view.layout().host_begin, view.layout().host_end)),
      colon(spans::between(view, view.layout().host_end,
                           view.layout().host_end + (view.port() ? 1 : 0))),
      port(view.port().value_or("")),
      path(view.path()),
      query(spans::between(view, view.layout().path_end, view.layout().query_end)),
      fragment(spans::after(view, view.layout().query_end)),
      found_(found) {
  // A rootless path keeps its dot segments: it is relative, or may be opaque (section 1.2.3).
  if (found.has_any(QuickCheck::dots | QuickCheck::abnormal_escapes) && view.has_absolute_path()) {
    DotlessPath& dotless = dotless_path_.emplace("", std::exchange(path, {}), Dots::escaped_too);
    path_prefix = dotless.guard(view.has_authority());
  }
  if (how.level == Level::scheme && needs_scheme_level(view)) apply_scheme_level(view, how);
}

/// RFC 3986 section 6.2.3.
void NormalForm::apply_scheme_level(const View& view, const Normalization& how) noexcept {
  if (!view.has_authority() && has_scheme(view, "urn")) return apply_urn_rules();
  const SchemeDefaults& defaults = defaults_for(view, how.schemes);
  if (!colon.empty()) {
    while (port.size() > 1 && port.front() == '0') port.remove_prefix(1);
    unsigned number = 0;
    const bool fits =
        std::from_chars(port.data(), port.data() + port.size(), number).ec == std::errc();
    if (port.empty() || (fits && number == defaults.port)) colon = port = {};
  }
  if (lacks_root(view, defaults)) path = "/";
  if (has_scheme(view, "file")) apply_file_rules();
  if (!host.starts_with('[')) return;
  if (const auto address = view.ipv6_address()) host = address_.emplace(*address).str();
}

/// RFC 8141 section 3.1: the namespace has no letter case, and no escape is decoded.
void NormalForm::apply_urn_rules() noexcept {
  static constexpr CharSet nothing;
  if (path.empty() || path.starts_with('/')) return;
  decoded_ = &nothing;
  urn_namespace = path.substr(0, path.find(':'));
  path.remove_prefix(urn_namespace.size());
  found_.set_if(true, QuickCheck::upper_case_head);
}

/// RFC 8089 section 2 and appendix E.2: `file:/c:/a` and `file://localhost/c%3A/a` are
/// `file:///c:/a`.
URIGRAM_NEVER_INLINE void NormalForm::apply_file_rules() noexcept {
  if (!path_prefix.empty()) return;
  if (dotless_path_) path = next_of_path();
  if (path.starts_with('/')) {
    if (userinfo.empty()) userinfo = "//";
    path_prefix = "/";
    path = path.size() == 1 ? next_of_path() : path.substr(1);
  }
  // Without its host, `file://localhost//a/b` would name a share of the machine `a`.
  if (userinfo == "//" && port.empty() && !path.starts_with('/') && spells(host, "localhost")) {
    host = {};
  }
  const std::string_view first = path.substr(0, path.find('/'));
  std::string_view after_letter = first;
  const char letter = take_byte(after_letter);
  if (!chars::alpha.contains(letter) || !spells(after_letter, ":")) return;
  drive_ = {'/', letter, ':'};
  path_prefix = std::string_view(drive_.data(), drive_.size()).substr(1 - path_prefix.size());
  path.remove_prefix(first.size());
}

char* NormalForm::respell(char* out, std::string_view text, Component component) const noexcept {
  char* end = found_.has_any(QuickCheck::non_ascii)
                  ? percent::write_escaped(out, text, percent::ascii_chars)
                  : std::copy(text.begin(), text.end(), out);
  if (found_.has_any(QuickCheck::abnormal_escapes)) {
    end = percent::write_normalized(out, {out, end}, *decoded_);
  }
  if (is_lowered(component)) lower_all_but_escapes(out, end);
  return end;
}

}  // namespace urigram

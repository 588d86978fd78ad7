#include "operations/normal_form.hpp"

#include <algorithm>
#include <charconv>

#include "operations/scheme_table.hpp"
#include "operations/spans.hpp"
#include "syntax/ascii.hpp"
#include "syntax/percent.hpp"

namespace urigram {
namespace {

SchemeDefaults defaults_for(std::string_view name, const Normalization& how) noexcept {
  for (const SchemeDefaults& own : how.schemes) {
    if (ascii::equal_ignoring_case(own.name, name)) return own;
  }
  const SchemeDefaults* built_in = find_built_in_scheme(name);
  return built_in != nullptr ? *built_in : SchemeDefaults{};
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
    : found_(found) {
  const Layout& layout = view.layout();
  slots_[scheme] = spans::before(view, layout.scheme_end);
  slots_[userinfo] = spans::between(view, layout.scheme_end, layout.host_begin);
  slots_[host] = spans::between(view, layout.host_begin, layout.host_end);
  if (const auto digits = view.port()) {
    slots_[colon] = ":";
    slots_[port] = *digits;
  }
  slots_[query] = spans::between(view, layout.path_end, layout.query_end);
  slots_[fragment] = spans::after(view, layout.query_end);
  // The dot segments of a relative reference say where it leads, so they stay.
  if (view.has_scheme() && found.has_any(Survey::dots | Survey::abnormal_escapes)) {
    slots_[path_lead] =
        dotless_path_.emplace("", view.path(), Dots::escaped_too).guard(view.has_authority());
  } else {
    slots_[path] = view.path();
  }
  if (how.level == Level::scheme && !has_plain_authority(view)) apply_scheme_level(view, how);
}

/// RFC 3986 section 6.2.3.
void NormalForm::apply_scheme_level(const View& view, const Normalization& how) noexcept {
  const SchemeDefaults defaults =
      view.has_scheme() ? defaults_for(*view.scheme(), how) : SchemeDefaults{};
  std::string_view& digits = slots_[port];
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  unsigned number = 0;
  const bool fits =
      std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
  if (digits.empty() || (fits && number == defaults.port)) slots_[colon] = digits = {};
  if (view.path().empty() && defaults.empty_path_is_root) slots_[path_lead] = "/";
  if (!slots_[host].starts_with('[')) return;
  if (const auto address = view.ipv6_address()) slots_[host] = address_.emplace(*address).str();
}

NormalForm::Piece NormalForm::next() noexcept {
  static constexpr std::array<Component, slot_count> components = {
      Component::scheme, Component::userinfo, Component::host,  Component::port,    Component::port,
      Component::path,   Component::path,     Component::query, Component::fragment};
  while (next_slot_ != slot_count) {
    if (next_slot_ == path && dotless_path_) {
      const std::string_view run = dotless_path_->next();
      if (!run.empty()) return {run, Component::path};
    }
    const std::size_t slot = next_slot_++;
    if (!slots_[slot].empty()) return {slots_[slot], components[slot]};
  }
  return {};
}

char* NormalForm::write(char* out, const Piece& piece) const noexcept {
  char* end = found_.has_any(Survey::non_ascii)
                  ? percent::write_escaped(out, piece.text, percent::ascii_chars)
                  : std::copy(piece.text.begin(), piece.text.end(), out);
  if (found_.has_any(Survey::abnormal_escapes)) {
    end = percent::write_normalized(out, {out, end}, chars::unreserved);
  }
  if (is_lowered(piece)) lower_all_but_escapes(out, end);
  return end;
}

}  // namespace urigram

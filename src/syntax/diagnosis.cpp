#include "syntax/diagnosis.hpp"

#include <algorithm>

#include "automaton/refusal.hpp"
#include "generated/characters.hpp"
#include "generated/reference_table.hpp"
#include "simd/search.hpp"

namespace urigram {
namespace {

using reference_table::Label;

std::string_view up_to(const CharSet& stops, std::string_view text) {
  if (text.empty() || stops.contains(text.front())) return {};
  return text.substr(0, find_first_in(text, stops));
}

// Whether a host and port would be an IPv6 address, with or without a zone, if it had brackets.
bool looks_like_ipv6(std::string_view host) {
  static constexpr CharSet not_ipv6 = ~chars::ipv6address;
  const std::string_view address = up_to(not_ipv6, host);
  if (address.size() < host.size() && host[address.size()] != delimiter::before_escape)
    return false;
  // One colon may start a port, and two apart are more likely a port given twice.
  constexpr char colons[] = {delimiter::before_port, delimiter::before_port};
  return address.find(colons, 0, 2) != std::string_view::npos ||
         std::ranges::count(address, delimiter::before_port) > 2;
}

class Diagnosis {
 public:
  Diagnosis(std::string_view text, Table::Progress stop, Intent intent)
      : text_(text), stop_(stop), label_(reference_table::label_of(stop.state)), intent_(intent) {}

  Cause cause() const {
    const bool may_be_host =
        intent_.component == Component::none || intent_.component == Component::host;
    if (may_be_host &&
        (label_ == Label::userinfo || label_ == Label::reg_name || label_ == Label::port)) {
      return cause_in_authority();
    }
    return cause_in(intent_.component != Component::none ? intent_.component : component());
  }

 private:
  // The text from the stop to the end of its segment.
  std::string_view ahead() const {
    return up_to(chars::authority_ends, text_.substr(stop_.offset));
  }

  // Where the host starts, if it is not in brackets: after the "@", or else after any "//".
  std::size_t host_begin() const {
    const std::string_view read = text_.substr(0, stop_.offset);
    if (label_ != Label::userinfo) return read.find(delimiter::after_userinfo) + 1;
    const std::size_t slashes = read.find(delimiter::before_authority.front());
    return slashes != std::string_view::npos ? slashes + delimiter::before_authority.size() : 0;
  }

  // Until an "@" or the end of the authority, a host and port could as well be userinfo.
  // `refuse_port` is a shortcut to one outcome, and tests/syntax/kernels.cpp holds them equal.
  URIGRAM_NEVER_INLINE Cause cause_in_authority() const {
    const std::string_view unread = ahead();
    if (label_ == Label::userinfo &&
        unread.find(delimiter::after_userinfo) != std::string_view::npos) {
      return cause_in(Component::userinfo);
    }
    const std::string_view through_port = text_.substr(0, stop_.offset + unread.size());
    const std::size_t colon = through_port.find(delimiter::before_port, host_begin());
    if (colon == std::string_view::npos) return cause_in(Component::host);

    std::size_t digits_end = colon + 1;
    while (is_at(chars::port, digits_end)) ++digits_end;
    if (is_at(chars::ipv6address, digits_end) &&
        looks_like_ipv6(through_port.substr(host_begin()))) {
      return {found(), ErrorCode::unbracketed_ipv6, Component::host};
    }
    if (label_ == Label::userinfo && colon < stop_.offset) {
      return {found_at(text_, digits_end), ErrorCode::invalid_port, Component::port};
    }
    return cause_in(label_ == Label::port ? Component::port : Component::host);
  }

  bool is_at(const CharSet& set, std::size_t offset) const {
    return offset < text_.size() && set.contains(text_[offset]);
  }

  Cause cause_in(Component part) const {
    const char32_t character = found();
    return {character, code(part, character), part};
  }

  char32_t found() const { return found_at(text_, stop_.offset); }

  Component component() const {
    switch (label_) {
      case Label::scheme:
        return intent_.needs_scheme ||
                       ahead().find(delimiter::after_scheme) != std::string_view::npos
                   ? Component::scheme
                   : Component::path;
      case Label::path: return Component::path;
      case Label::query: return Component::query;
      case Label::fragment: return Component::fragment;
      default: return Component::host;
    }
  }

  bool is_in_escape() const {
    const auto is_sign_at = [this](std::size_t back) {
      return stop_.offset >= back && text_[stop_.offset - back] == delimiter::before_escape;
    };
    return is_sign_at(1) || is_sign_at(2);
  }

  bool ends_ipv6_address() const {
    static constexpr CharSet not_ipv4 = ~chars::ipv4address;
    return reference_table::table.next(stop_.state, delimiter::after_ip_literal) != Table::dead ||
           (reference_table::table.is_accepting(stop_.state) &&
            up_to(not_ipv4, text_).size() < stop_.offset);
  }

  ErrorCode code(Component part, char32_t character) const {
    if (part == Component::port) return ErrorCode::invalid_port;
    if (is_in_escape()) return ErrorCode::invalid_escape;
    if (character >= found_byte && character != found_end) return ErrorCode::invalid_utf8;
    if (label_ == Label::ip_address || (label_ == Label::none && part == Component::host)) {
      return character == delimiter::before_escape && ends_ipv6_address()
                 ? ErrorCode::zone_identifier
                 : ErrorCode::invalid_ip_address;
    }
    if (part == Component::scheme) return ErrorCode::invalid_scheme;
    if (character >= 0x80 && !intent_.is_iri) return ErrorCode::non_ascii;
    if (intent_.is_iri && code_points::bidi_formatting.contains(character)) {
      return ErrorCode::bidi_formatting;
    }
    if (character == delimiter::after_scheme && part == Component::path)
      return ErrorCode::colon_in_first_segment;
    return ErrorCode::invalid_character;
  }

  std::string_view text_;
  Table::Progress stop_;
  Label label_;
  Intent intent_;
};

}  // namespace

Cause cause_of(std::string_view text, Table::Progress stop, Intent intent) noexcept {
  return Diagnosis(text, stop, intent).cause();
}

ParseError diagnose_target(std::string_view text, Table::Progress stop, TargetForm form) noexcept {
  const ParseError error = diagnose(text, stop, {.needs_scheme = true});
  const bool is_at_end = stop.offset == text.size();
  const bool lacks_colon =
      is_at_end && reference_table::table.is_accepting(
                       reference_table::table.next(stop.state, delimiter::before_port));
  const bool is_undecided = form == TargetForm::any && error.component == Component::scheme;
  if (stop.offset != 0 && form != TargetForm::asterisk && !lacks_colon && !is_undecided)
    return error;
  return {is_at_end ? ErrorCode::unexpected_end : ErrorCode::invalid_character, stop.offset,
          Component::none, detail::Stop{found_at(text, stop.offset), stop.state}};
}

}  // namespace urigram

#include "syntax/diagnosis.hpp"

#include <algorithm>

#include "generated/characters.hpp"
#include "simd/search.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {
namespace {

using recognizer::Zone;

char32_t character_at(std::string_view text, std::size_t offset) {
  if (offset == text.size()) return found_end;
  const utf8::Character character = utf8::decode(text.substr(offset));
  return character.size != 0 ? character.code_point
                             : found_byte + static_cast<unsigned char>(text[offset]);
}

// The automaton reads bytes, so it can stop inside a character.
char32_t character_around(std::string_view text, std::size_t offset) {
  std::size_t lead = offset;
  while (lead > 0 && utf8::is_continuation(text[lead - 1])) --lead;
  const bool is_inside = lead > 0 && static_cast<unsigned char>(text[lead - 1]) >= 0x80 &&
                         utf8::decode(text.substr(lead - 1, offset - lead + 1)).size == 0;
  return character_at(text, is_inside ? lead - 1 : offset);
}

std::string_view up_to(const CharSet& stops, std::string_view text) {
  if (text.empty() || stops.contains(text.front())) return {};
  return text.substr(0, find_first_in(text, stops));
}

// Whether a host and port would be an IPv6 address, with or without a zone, if it had brackets.
bool looks_like_ipv6(std::string_view host) {
  static constexpr CharSet not_ipv6 = ~chars::ipv6address;
  const std::string_view address = up_to(not_ipv6, host);
  if (address.size() < host.size() && host[address.size()] != '%') return false;
  return address.find("::") != std::string_view::npos ||
         std::count(address.begin(), address.end(), ':') > 2;
}

class Diagnosis {
 public:
  Diagnosis(std::string_view text, recognizer::Progress stop, Expectation expected)
      : text_(text), stop_(stop), zone_(recognizer::zone_of(stop.state)), expected_(expected) {}

  Cause cause() const {
    const bool may_be_host =
        expected_.component == Component::none || expected_.component == Component::host;
    if (may_be_host && (zone_ == Zone::userinfo || zone_ == Zone::name || zone_ == Zone::port)) {
      return cause_in_authority();
    }
    return cause_in(expected_.component != Component::none ? expected_.component : component());
  }

 private:
  // The text from the stop to the end of its segment.
  std::string_view ahead() const {
    return up_to(chars::authority_ends, text_.substr(stop_.offset));
  }

  // Where a host starts that has no brackets: after the "@", or else after any "//".
  std::size_t host_begin() const {
    const std::string_view read = text_.substr(0, stop_.offset);
    if (zone_ != Zone::userinfo) return read.find('@') + 1;
    const std::size_t slash = read.find('/');
    return slash != std::string_view::npos ? slash + 2 : 0;
  }

  // Until an "@" or the end of the authority, a host and port could as well be userinfo.
  Cause cause_in_authority() const {
    const std::string_view unread = ahead();
    if (zone_ == Zone::userinfo && unread.find('@') != std::string_view::npos) {
      return cause_in(Component::userinfo);
    }
    const std::string_view through_port = text_.substr(0, stop_.offset + unread.size());
    const std::size_t host = host_begin();
    const std::size_t colon = through_port.find(':', host);
    if (colon == std::string_view::npos) return cause_in(Component::host);

    std::size_t digits_end = colon + 1;
    while (is_at(chars::port, digits_end)) ++digits_end;
    if (is_at(chars::ipv6address, digits_end) && looks_like_ipv6(through_port.substr(host))) {
      return {found(), ErrorCode::unbracketed_ipv6, Component::host};
    }
    if (zone_ == Zone::userinfo && colon < stop_.offset) {
      return {character_at(text_, digits_end), ErrorCode::invalid_port, Component::port};
    }
    return cause_in(zone_ == Zone::port ? Component::port : Component::host);
  }

  bool is_at(const CharSet& set, std::size_t offset) const {
    return offset < text_.size() && set.contains(text_[offset]);
  }

  Cause cause_in(Component part) const {
    const char32_t character = found();
    return {character, code(part, character), part};
  }

  char32_t found() const { return character_around(text_, stop_.offset); }

  Component component() const {
    switch (zone_) {
      case Zone::scheme:
        return expected_.needs_scheme || ahead().find(':') != std::string_view::npos
                   ? Component::scheme
                   : Component::path;
      case Zone::path: return Component::path;
      case Zone::query: return Component::query;
      case Zone::fragment: return Component::fragment;
      default: return Component::host;
    }
  }

  bool is_in_escape() const {
    const std::size_t digits = std::min<std::size_t>(stop_.offset, 2);
    return text_.substr(stop_.offset - digits, digits).find('%') != std::string_view::npos;
  }

  bool ends_ipv6_address() const {
    return recognizer::next(stop_.state, ']') != recognizer::dead ||
           (recognizer::is_accepting(stop_.state) && text_.find(':') < stop_.offset);
  }

  ErrorCode code(Component part, char32_t character) const {
    if (part == Component::port) return ErrorCode::invalid_port;
    if (is_in_escape()) return ErrorCode::invalid_escape;
    if (character >= found_byte && character != found_end) return ErrorCode::invalid_utf8;
    if (zone_ == Zone::address || (zone_ == Zone::none && part == Component::host)) {
      return character == '%' && ends_ipv6_address() ? ErrorCode::zone_identifier
                                                     : ErrorCode::invalid_ip_address;
    }
    if (part == Component::scheme) return ErrorCode::invalid_scheme;
    if (character >= 0x80 && !expected_.is_iri) return ErrorCode::non_ascii;
    if (expected_.is_iri && code_points::bidi_formatting.contains(character)) {
      return ErrorCode::bidi_formatting;
    }
    if (character == ':' && part == Component::path) return ErrorCode::colon_in_first_segment;
    return ErrorCode::invalid_character;
  }

  std::string_view text_;
  recognizer::Progress stop_;
  Zone zone_;
  Expectation expected_;
};

}  // namespace

Cause diagnose(std::string_view text, recognizer::Progress stop, Expectation expected) noexcept {
  return Diagnosis(text, stop, expected).cause();
}

}  // namespace urigram

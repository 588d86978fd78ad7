#include "syntax/diagnosis.hpp"

#include <algorithm>

#include "generated/characters.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"
#include "syntax/wording.hpp"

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
  return text.substr(0, find_first_in(text, stops));
}

class Diagnosis {
 public:
  Diagnosis(std::string_view text, recognizer::Progress stop, Expectation expected)
      : text_(text), stop_(stop), zone_(recognizer::zone_of(stop.state)), expected_(expected) {
    if (zone_ > Zone::port) return;
    ahead_ = up_to(segment_ends, text.substr(stop.offset));
    // A host starts after the "//" or the "@".
    const std::string_view read = text.substr(0, stop.offset);
    host_begin_ = read.find('@') + 1;
    if (const std::size_t slash = read.find('/'); host_begin_ == 0 && slash < read.size()) {
      host_begin_ = slash + 2;
    }
  }

  Error error() const {
    const char32_t found = character_around(text_, stop_.offset);
    if (is_unbracketed_ipv6()) return make(ErrorCode::unbracketed_ipv6, Component::host, found);
    const Component part = component();
    if (part != Component::port) return make(code(part, found), part, found);
    return make(ErrorCode::invalid_port, part, zone_ == Zone::port ? found : found_in_port());
  }

 private:
  static constexpr CharSet segment_ends{"/?#"};
  static constexpr CharSet not_ipv6 = ~chars::ipv6address;

  Error make(ErrorCode code, Component part, char32_t found) const {
    return {code, stop_.offset, part, Error::Stop{found, stop_.state}};
  }

  // In `h:8x/`, all before the slash could still be userinfo.
  char32_t found_in_port() const {
    std::size_t offset = text_.find(':', host_begin_) + 1;
    while (offset < stop_.offset && chars::port.contains(text_[offset])) ++offset;
    return character_at(text_, offset);
  }

  bool lies_ahead(char c) const { return ahead_.find(c) != std::string_view::npos; }

  bool is_unbracketed_ipv6() const {
    if (zone_ != Zone::userinfo && zone_ != Zone::name && zone_ != Zone::port) return false;
    if (expected_.component != Component::none && expected_.component != Component::host) {
      return false;
    }
    const std::string_view host =
        text_.substr(host_begin_, stop_.offset + ahead_.size() - host_begin_);
    const std::string_view address = up_to(not_ipv6, host);
    if (address.size() < host.size() && host[address.size()] != '%') return false;
    return address.find("::") != std::string_view::npos ||
           std::count(address.begin(), address.end(), ':') > 2;
  }

  Component component() const {
    if (expected_.component != Component::none) return expected_.component;
    switch (zone_) {
      case Zone::scheme:
        return expected_.needs_scheme || lies_ahead(':') ? Component::scheme : Component::path;
      case Zone::userinfo:
        if (lies_ahead('@')) return Component::userinfo;
        return text_.find(':', host_begin_) < stop_.offset ? Component::port : Component::host;
      case Zone::name:
      case Zone::address:
      case Zone::authority: return Component::host;
      case Zone::port: return Component::port;
      case Zone::path: return Component::path;
      case Zone::query: return Component::query;
      case Zone::fragment: return Component::fragment;
      case Zone::none: break;
    }
    return Component::none;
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
    if (is_in_escape()) return ErrorCode::invalid_escape;
    if (character >= found_byte && character != found_end) return ErrorCode::invalid_utf8;
    if (zone_ == Zone::address || (zone_ == Zone::none && part == Component::host)) {
      return character == '%' && ends_ipv6_address() ? ErrorCode::zone_identifier
                                                     : ErrorCode::invalid_ip_address;
    }
    if (part == Component::scheme) return ErrorCode::invalid_scheme;
    if (character == found_end) return ErrorCode::unexpected_end;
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
  // Only before the path: the text from the stop to the end of its segment, and the host's start.
  std::string_view ahead_;
  std::size_t host_begin_ = 0;
};

}  // namespace

Error diagnose(std::string_view text, recognizer::Progress stop, Expectation expected) noexcept {
  return Diagnosis(text, stop, expected).error();
}

}  // namespace urigram

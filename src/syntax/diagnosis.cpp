#include "syntax/diagnosis.hpp"

#include <algorithm>

#include "generated/characters.hpp"
#include "syntax/utf8.hpp"
#include "syntax/wording.hpp"

namespace urigram {
namespace {

using recognizer::Zone;

constexpr CharSet segment_ends{"/?#"};
constexpr CharSet before_host{"/@"};

class Diagnosis {
 public:
  Diagnosis(std::string_view text, recognizer::Progress stop, Expectation expected)
      : text_(text), stop_(stop), zone_(recognizer::zone_of(stop.state)), expected_(expected) {}

  Error error() const {
    if (is_unbracketed_ipv6()) return make(ErrorCode::unbracketed_ipv6, Component::host, found());
    const Component part = component();
    if (part == Component::port) return make(ErrorCode::invalid_port, part, found_in_port());
    return make(code(part), part, found());
  }

 private:
  Error make(ErrorCode code, Component part, char32_t character) const {
    return {code, stop_.offset, part, Error::Stop{character, stop_.state}};
  }

  char32_t character_at(std::size_t offset) const {
    if (offset == text_.size()) return found_end;
    const utf8::Character character = utf8::decode(text_.substr(offset));
    return character.size != 0 ? character.code_point
                               : found_byte + static_cast<unsigned char>(text_[offset]);
  }

  // The automaton reads bytes, so it can stop inside a character.
  char32_t found() const {
    std::size_t lead = stop_.offset;
    while (lead > 0 && utf8::is_continuation(text_[lead - 1])) --lead;
    const bool is_inside = lead > 0 && static_cast<unsigned char>(text_[lead - 1]) >= 0x80 &&
                           utf8::decode(text_.substr(lead - 1, stop_.offset - lead + 1)).size == 0;
    return character_at(is_inside ? lead - 1 : stop_.offset);
  }

  // In `h:8x/`, all before the slash could still be userinfo.
  char32_t found_in_port() const {
    if (zone_ == Zone::port) return found();
    std::size_t offset = text_.find(':', host_begin()) + 1;
    while (offset < stop_.offset && chars::port.contains(text_[offset])) ++offset;
    return character_at(offset);
  }

  std::size_t host_begin() const {
    std::size_t begin = stop_.offset;
    while (begin > 0 && !before_host.contains(text_[begin - 1])) --begin;
    return begin;
  }

  std::string_view rest_of_segment(std::size_t begin) const {
    std::size_t end = stop_.offset;
    while (end < text_.size() && !segment_ends.contains(text_[end])) ++end;
    return text_.substr(begin, end - begin);
  }

  bool lies_ahead(char c) const {
    return rest_of_segment(stop_.offset).find(c) != std::string_view::npos;
  }

  bool is_unbracketed_ipv6() const {
    if (zone_ != Zone::userinfo && zone_ != Zone::name && zone_ != Zone::port) return false;
    if (expected_.component != Component::none && expected_.component != Component::host) {
      return false;
    }
    std::string_view host = rest_of_segment(host_begin());
    host = host.substr(0, host.find('%'));
    return std::all_of(host.begin(), host.end(),
                       [](char c) { return chars::ipv6address.contains(c); }) &&
           (host.find("::") != std::string_view::npos ||
            std::count(host.begin(), host.end(), ':') > 2);
  }

  Component component() const {
    if (expected_.component != Component::none) return expected_.component;
    switch (zone_) {
      case Zone::scheme:
        return expected_.needs_scheme || lies_ahead(':') ? Component::scheme : Component::path;
      case Zone::userinfo:
        if (lies_ahead('@')) return Component::userinfo;
        return text_.find(':', host_begin()) < stop_.offset ? Component::port : Component::host;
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

  ErrorCode code(Component part) const {
    const char32_t character = found();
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
};

}  // namespace

Error diagnose(std::string_view text, recognizer::Progress stop, Expectation expected) noexcept {
  return Diagnosis(text, stop, expected).error();
}

}  // namespace urigram

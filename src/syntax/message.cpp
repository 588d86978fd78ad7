// The words for a syntax error: what was found, what the grammar allows there, and what to do.

#include <string>
#include <string_view>
#include <urigram/error.hpp>

#include "generated/characters.hpp"
#include "generated/rules.hpp"
#include "syntax/ascii.hpp"
#include "syntax/diagnosis.hpp"
#include "syntax/percent.hpp"
#include "syntax/utf8.hpp"
#include "syntax/wording.hpp"

namespace urigram {
namespace {

std::string allowed_in(recognizer::State state) {
  const CharSet allowed = CharSet::where([state](unsigned char byte) {
    return recognizer::next(state, static_cast<char>(byte)) != recognizer::dead;
  });
  const bool is_inside_character = allowed.contains('\x80') || allowed.contains('\xA0');
  return is_inside_character ? "only a ucschar beyond ASCII" : describe(allowed);
}

std::string_view citation_for(const Error& error, char32_t found) {
  if (error.code == ErrorCode::invalid_escape) return citation::pct_encoded;
  if (error.code == ErrorCode::invalid_character && found >= 0x80) return citation::ucschar;
  if (error.code == ErrorCode::colon_in_first_segment) return citation::relative_ref;
  switch (error.component) {
    case Component::scheme: return citation::scheme;
    case Component::userinfo: return citation::userinfo;
    case Component::host: return citation::host;
    case Component::path: return citation::path;
    case Component::query: return citation::query;
    case Component::fragment: return citation::fragment;
    default: return citation::authority;
  }
}

std::string escape_of(char32_t found) {
  std::string character;
  utf8::append(character, found);
  std::string escape;
  percent::append_escaped(escape, character, CharSet{});
  return escape;
}

std::string hint_for_character(char32_t found, const Error& error, recognizer::State state) {
  const bool takes_escapes = recognizer::next(state, '%') != recognizer::dead || found >= 0x80;
  if (!takes_escapes) return "";
  const std::string escape = "write " + escape_of(found);
  if (found == '[' || found == ']') {
    return "brackets stand only around an IP address, so write %5B and %5D";
  }
  if (found == '#' && error.component != Component::fragment) {
    return "this rule has no fragment; if the \"#\" is data, " + escape;
  }
  if (code_points::iprivate.contains(found)) return "private use is for the query only; " + escape;
  const bool is_mistaken_slash = found == '\\' && error.component <= Component::path;
  return is_mistaken_slash ? "separate segments with \"/\", or " + escape : escape;
}

std::string hint_for(const Error& error, Error::Stop stop) {
  switch (error.code) {
    case ErrorCode::invalid_character: return hint_for_character(stop.found, error, stop.state);
    case ErrorCode::invalid_escape:
      return "an escape is \"%\" and two hexadecimal digits, and a percent sign is written %25";
    case ErrorCode::invalid_scheme:
      return stop.found == ' ' ? "remove the space, or write %20 in a path"
                               : "an absolute identifier starts with a scheme, such as \"https:\"";
    case ErrorCode::zone_identifier:
      return "a zone identifier is not part of a URI (RFC 9844 withdrew RFC 6874)";
    case ErrorCode::colon_in_first_segment:
      return "a relative path's first segment has no colon, so put \"./\" before it, "
             "unless it was meant as a scheme";
    case ErrorCode::non_ascii:
      return "a URI is ASCII only, so write " + escape_of(stop.found) + " or use an IRI rule";
    default: return "";
  }
}

std::string cited(std::string_view citation) { return " (" + std::string(citation) + ")"; }

}  // namespace

std::string Error::message() const {
  if (!message_.empty()) return message_;
  const std::string part(component == Component::none ? "input" : name_of(component));
  const std::string found = "found " + describe(stop_.found) + " in the " + part;
  switch (code) {
    case ErrorCode::too_long: return "the input is 4 GiB or more, which is past the limit";
    case ErrorCode::invalid_port:
      return found + ", where the grammar allows only digits" + cited(citation::port);
    case ErrorCode::unbracketed_ipv6:
      return "found an IPv6 address without brackets, which the grammar requires of a host" +
             cited(citation::host) + "; write it like [2001:db8::1]";
    case ErrorCode::invalid_utf8:
      return found + ", which does not start well-formed UTF-8 (RFC 3629 section 4); write %" +
             ascii::hex(stop_.found - found_byte, 2) + " or convert the text to UTF-8";
    case ErrorCode::bidi_formatting:
      return found + ", but an IRI may hold no bidirectional formatting character" +
             cited(citation::bidi_formatting) + "; remove it, or write " + escape_of(stop_.found);
    default: break;
  }
  const std::string hint = hint_for(*this, stop_);
  return found + ", where the grammar allows " + allowed_in(stop_.state) +
         cited(citation_for(*this, stop_.found)) + (hint.empty() ? "" : "; " + hint);
}

}  // namespace urigram

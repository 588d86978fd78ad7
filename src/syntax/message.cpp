// The words for a syntax error: what was found, what the grammar allows there, and what to do.

#include <stdexcept>
#include <string>
#include <string_view>
#include <urigram/result.hpp>

#include "generated/characters.hpp"
#include "generated/rules.hpp"
#include "syntax/recognizer.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {
namespace {

template <class... Pieces>
void write(std::string& out, const Pieces&... pieces) {
  (out.append(std::string_view(pieces)), ...);
}

void write_allowed(std::string& out, recognizer::State state) {
  const auto allows = [state](char c) { return recognizer::next(state, c) != recognizer::dead; };
  const bool is_inside_character = allows('\x80') || allows('\xA0');
  if (is_inside_character) return write(out, "only a ucschar beyond ASCII");
  append_description(out, Choices(allows));
}

std::string_view citation_for(const Error& error, char32_t found) {
  if (error.code == ErrorCode::invalid_utf8) return "RFC 3629 section 4";
  if (error.code == ErrorCode::bidi_formatting) return citation::bidi_formatting;
  if (error.code == ErrorCode::invalid_escape) return citation::pct_encoded;
  if (error.code == ErrorCode::invalid_character && found >= 0x80) return citation::ucschar;
  if (error.code == ErrorCode::colon_in_first_segment) return citation::relative_ref;
  switch (error.component) {
    case Component::scheme: return citation::scheme;
    case Component::userinfo: return citation::userinfo;
    case Component::port: return citation::port;
    case Component::path: return citation::path;
    case Component::query: return citation::query;
    case Component::fragment: return citation::fragment;
    default: return citation::host;
  }
}

std::string escape_of(char32_t found) {
  std::string character;
  utf8::append(character, found);
  std::string escape;
  percent::append_escaped(escape, character, CharSet{});
  return escape;
}

void write_cause(std::string& out, const Error& error, detail::Stop stop) {
  if (error.code == ErrorCode::unbracketed_ipv6) {
    return write(out,
                 "found an IPv6 address without brackets, which the grammar requires of a host");
  }
  write(out, "found ", describe(stop.found), " in the ", name_of(error.component));
  switch (error.code) {
    case ErrorCode::invalid_port: return write(out, ", where the grammar allows only digits");
    case ErrorCode::invalid_utf8: return write(out, ", which does not start well-formed UTF-8");
    case ErrorCode::bidi_formatting:
      return write(out, ", but an IRI may hold no bidirectional formatting character");
    default: write(out, ", where the grammar allows "); return write_allowed(out, stop.state);
  }
}

void advise_on_character(std::string& out, const Error& error, detail::Stop stop) {
  const char32_t found = stop.found;
  const bool takes_escapes = recognizer::next(stop.state, '%') != recognizer::dead || found >= 0x80;
  if (!takes_escapes) return;
  if (found == '[' || found == ']') {
    return write(out, "brackets stand only around an IP address, so write %5B and %5D");
  }
  if (found == '#' && error.component != Component::fragment) {
    write(out, "this rule has no fragment; if the \"#\" is data, ");
  } else if (code_points::iprivate.contains(found)) {
    write(out, "private use is for the query only; ");
  } else if (found == '\\' && error.component <= Component::path) {
    write(out, "separate segments with \"/\", or ");
  }
  write(out, "write ", escape_of(found));
}

void advise(std::string& out, const Error& error, detail::Stop stop) {
  switch (error.code) {
    case ErrorCode::invalid_character: return advise_on_character(out, error, stop);
    case ErrorCode::invalid_escape:
      return write(
          out, "an escape is \"%\" and two hexadecimal digits, and a percent sign is written %25");
    case ErrorCode::invalid_scheme:
      if (stop.found == ' ') return write(out, "remove the space, or write %20 in a path");
      return write(out, "an absolute identifier starts with a scheme, such as \"https:\"");
    case ErrorCode::unbracketed_ipv6: return write(out, "write it like [2001:db8::1]");
    case ErrorCode::zone_identifier:
      return write(out, "a zone identifier is not part of a URI (RFC 9844 withdrew RFC 6874)");
    case ErrorCode::colon_in_first_segment:
      return write(out,
                   "a relative path's first segment has no colon, so put \"./\" before it, "
                   "unless it was meant as a scheme");
    case ErrorCode::non_ascii:
      return write(out, "a URI is ASCII only, so write ", escape_of(stop.found),
                   " or use an IRI rule");
    case ErrorCode::invalid_utf8:
      return write(out, "write %", ascii::hex(stop.found - found_byte, 2),
                   " or convert the text to UTF-8");
    case ErrorCode::bidi_formatting:
      return write(out, "remove it, or write ", escape_of(stop.found));
    default: return;
  }
}

}  // namespace

std::size_t detail::Wording::append(std::string& out, const Error& error) {
  if (!error.message_.empty()) return out.append(error.message_).size();
  if (error.code == ErrorCode::too_long) {
    return out.append("the input is 4 GiB or more, which is past the limit").size();
  }
  write_cause(out, error, error.stop_);
  write(out, " (", citation_for(error, error.stop_.found), ")");
  const std::size_t cause_end = out.size();
  write(out, before_advice);
  advise(out, error, error.stop_);
  if (out.size() == cause_end + before_advice.size()) out.resize(cause_end);
  return cause_end;
}

std::string Error::message() const {
  if (!message_.empty()) return message_;
  constexpr std::size_t room_for_most = 240;
  std::string words;
  words.reserve(room_for_most);
  detail::Wording::append(words, *this);
  return words;
}

std::string ParseError::message() const { return Error(*this).message(); }

void detail::throw_unchecked_error(const std::string& message) {
  throw std::invalid_argument(message);
}

void detail::throw_no_error() {
  throw std::logic_error("urigram: took the error of a result that holds a value");
}

}  // namespace urigram

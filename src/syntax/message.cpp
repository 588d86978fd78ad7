// The words for a syntax error: what was found, what the grammar allows there, and what to do.

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <urigram/result.hpp>

#include "automaton/refusal.hpp"
#include "generated/characters.hpp"
#include "generated/reference_table.hpp"
#include "generated/rules.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/raise.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {
namespace {

template <class... Pieces>
void write(std::string& out, const Pieces&... pieces) {
  (out.append(std::string_view(pieces)), ...);
}

bool allows(detail::Stop stop, char byte) {
  return reference_table::table.next(stop.state, byte) != Table::dead;
}

/// The visible characters that could come next, found with a lookup for each class of them.
ByteSet allowed_after(detail::Stop stop) {
  struct ByteClass {
    char example = 0;
    ByteSet members;
  };
  static constexpr auto classes = [] {
    const auto class_of = [](char c) { return reference_table::table.byte_classes[int{c}]; };
    std::array<ByteClass, '~' - ' '> all{};
    for (char c = '!'; c <= '~'; ++c) {
      ByteClass& own = *std::ranges::find_if(all, [&](const ByteClass& other) {
        return other.example == 0 || class_of(other.example) == class_of(c);
      });
      own.example = c;
      own.members.add(static_cast<unsigned char>(c));
    }
    return all;
  }();
  ByteSet allowed;
  for (const auto& [example, members] : classes) {
    if (example == 0) break;
    if (allows(stop, example)) allowed = allowed | members;
  }
  return allowed;
}

/// The ASCII characters that the component at fault can hold, escapes aside. The recognizer
/// allows more: in "//a", also what would end the host, and what only userinfo could hold.
ByteSet held_by(const Error& error, detail::Stop stop) {
  using reference_table::Label;
  const Label label = reference_table::label_of(stop.state);
  static constexpr ByteSet letters(chars::alpha);
  static constexpr ByteSet scheme(chars::scheme);
  static constexpr ByteSet userinfo(chars::userinfo);
  static constexpr ByteSet ip_literal(chars::ip_literal);
  static constexpr ByteSet name_or_bracket(chars::reg_name |
                                           CharSet({&delimiter::before_ip_literal, 1}));
  static constexpr ByteSet path(chars::path);
  static constexpr ByteSet relative_path = path - ByteSet({&delimiter::after_scheme, 1});
  static constexpr ByteSet query(chars::query);
  static constexpr ByteSet fragment(chars::fragment);
  switch (error.component) {
    case Component::scheme: return error.offset == 0 ? letters : scheme;
    case Component::userinfo: return userinfo;
    case Component::path: return label == Label::scheme ? relative_path : path;
    case Component::query: return query;
    case Component::fragment: return fragment;
    default: return label == Label::ip_address ? ip_literal : name_or_bracket;
  }
}

void write_allowed(std::string& out, const Error& error, detail::Stop stop) {
  const bool is_inside_character = allows(stop, '\x80') || allows(stop, '\xA0');
  if (is_inside_character) {
    const bool is_query = error.component == Component::query;
    return write(out, "only a ucschar ", is_query ? "or an iprivate " : "", "beyond ASCII");
  }
  const ByteSet allowed = allowed_after(stop);
  Expected expected{.inside = allowed & held_by(error, stop)};
  if (error.component != Component::scheme && allowed.contains(delimiter::before_escape)) {
    expected.phrases = {"an escape", stop.is_iri ? "a ucschar" : "",
                        stop.is_iri && error.component == Component::query ? "an iprivate" : ""};
  }
  if (expected.inside.empty() || stop.found == found_end)
    expected.after = allowed - expected.inside;
  append_expected(out, expected);
}

std::string_view citation_for(const Error& error, detail::Stop stop) {
  if (error.code == ErrorCode::invalid_utf8) return "RFC 3629 section 4";
  if (error.code == ErrorCode::bidi_formatting) return citation::bidi_formatting;
  if (error.code == ErrorCode::invalid_escape) return citation::pct_encoded;
  if (error.code == ErrorCode::invalid_character && stop.is_iri && stop.found >= 0x80) {
    return citation::ucschar;
  }
  if (error.code == ErrorCode::colon_in_first_segment) return citation::relative_ref;
  switch (error.component) {
    case Component::scheme: return citation::scheme;
    case Component::userinfo: return citation::userinfo;
    case Component::port: return citation::port;
    case Component::path: return citation::path;
    case Component::query: return citation::query;
    case Component::fragment: return citation::fragment;
    case Component::none: return citation::request_target;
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
  if (error.component == Component::none) {
    write(out, "found ", describe(stop.found), " in the request target, where the grammar allows ");
    return append_expected(out, {.inside = allowed_after(stop)});
  }
  write(out, "found ", describe(stop.found), " in the ", name_of(error.component));
  switch (error.code) {
    case ErrorCode::invalid_port: return write(out, ", where the grammar allows only digits");
    case ErrorCode::colon_in_first_segment:
      return write(out, ", but the first segment of a relative path may hold no colon");
    case ErrorCode::invalid_utf8: return write(out, ", which does not start well-formed UTF-8");
    case ErrorCode::bidi_formatting:
      return write(out, ", but an IRI may hold no bidirectional formatting character");
    default: write(out, ", where the grammar allows "); return write_allowed(out, error, stop);
  }
}

void advise_on_character(std::string& out, const Error& error, detail::Stop stop) {
  const char32_t found = stop.found;
  const bool takes_escapes = allows(stop, delimiter::before_escape) || found >= 0x80;
  if (!takes_escapes) return;
  const bool is_bracket =
      found == delimiter::before_ip_literal || found == delimiter::after_ip_literal;
  // The grammar would take an escape in a host, but no such name could be looked up.
  if (error.component == Component::host && found != delimiter::after_userinfo &&
      found != delimiter::before_fragment) {
    return write(out, is_bracket      ? "brackets stand only around a whole IP address"
                      : found == '\\' ? "end the host with \"/\""
                                      : "remove it, since no domain name has one");
  }
  if (is_bracket) {
    return write(out, "brackets stand only around an IP address, so write %5B and %5D");
  }
  if (found == delimiter::before_fragment && error.component != Component::fragment) {
    write(out, "this rule has no fragment; if the \"#\" is data, ");
  } else if (code_points::iprivate.contains(found)) {
    write(out, "private use is for the query only; ");
  } else if (found == '\\' && error.component <= Component::path) {
    write(out, "separate segments with \"/\", or ");
  }
  write(out, "write ", escape_of(found));
}

void advise(std::string& out, const Error& error, detail::Stop stop) {
  if (error.component == Component::none) {
    return write(out, "the four forms look like /a?b, http://example.com/a, example.com:443 and *");
  }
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
      if (stop.follows_user) {
        return write(out, "write a git or scp remote user@host:path as ssh://user@host/path");
      }
      return write(out, R"(put "./" before a path, or "//" before a host and port)");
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
    return out.append("the reference would take 4 GiB or more, which is past the limit").size();
  }
  write_cause(out, error, error.stop_);
  write(out, " (", citation_for(error, error.stop_), ")");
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
  raise<std::invalid_argument>(message);
}

void detail::throw_no_error() {
  raise<std::logic_error>("urigram: took the error of a result that holds a value");
}

}  // namespace urigram

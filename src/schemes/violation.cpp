#include "schemes/violation.hpp"

#include <string>
#include <urigram/display.hpp>
#include <urigram/schemes.hpp>
#include <utility>

#include "automaton/refusal.hpp"
#include "text/percent.hpp"
#include "text/percent_sets.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {
namespace {

constexpr std::size_t max_utf8_size = 4;

/// A delimiter counts with the component that it opens, but `@` with the userinfo.
Component component_holding(const View& identifier, std::size_t offset) {
  const Layout& layout = identifier.layout();
  if (offset >= layout.query_end && identifier.fragment()) return Component::fragment;
  if (offset >= layout.path_end && identifier.query()) return Component::query;
  if (offset >= layout.path_begin) return Component::path;
  if (offset >= layout.host_end) return Component::port;
  if (offset >= layout.host_begin) return Component::host;
  return offset >= layout.scheme_end + 2 ? Component::userinfo : Component::authority;
}

/// The component that would have gone on, had the port, a later component or the end not come at
/// `offset`; `none` if no such thing comes there.
Component component_ending_at(const View& identifier, std::size_t offset) {
  const Layout& layout = identifier.layout();
  if (identifier.has_authority() && offset == layout.host_end) return Component::host;
  if (identifier.has_authority() && offset == layout.path_begin) return Component::port;
  if (offset == layout.path_end) return Component::path;
  if (offset == layout.query_end) return Component::query;
  return offset == identifier.str().size() ? Component::fragment : Component::none;
}

/// The bytes that could come at `offset`, for the automaton in `state`.
ByteSet allowed_at(const Profile& profile, Profile::State state, const View& identifier,
                   std::size_t offset) {
  Layout layout = identifier.layout();
  // A byte put in at the end of the authority would be part of it.
  if (identifier.has_authority()) ++layout.path_begin;
  const bool is_in_host_or_port = offset >= layout.host_begin && offset < layout.path_begin;
  return ByteSet::visible_where([&](char byte) {
    if (byte == '@' && is_in_host_or_port) return false;
    const Profile::State next = profile.next(state, byte);
    return byte == '/' ? next != Profile::dead : !is_hopeless(profile, next, layout, offset);
  });
}

Component component_at_fault(const View& identifier, std::size_t offset, bool could_end_here,
                             const ByteSet& allowed) {
  const Component ending = component_ending_at(identifier, offset);
  const bool is_in_authority = ending == Component::host || ending == Component::port;
  const bool is_complete = could_end_here || (is_in_authority && allowed.contains('/')) ||
                           (ending == Component::host && allowed.contains(':'));
  return ending == Component::none || is_complete ? component_holding(identifier, offset) : ending;
}

/// The character that `text` starts with, be it escaped or not.
utf8::Character first_character(std::string_view text) {
  std::string bytes;
  percent::append_decoded(bytes, text.substr(0, max_utf8_size * percent::escape_size));
  return utf8::decode(bytes);
}

/// Goes back from a byte to the first of its character, if it is part of one.
std::size_t start_of_character(std::string_view text, std::size_t offset) {
  const std::size_t step = WrittenByte(text, offset).size();
  for (std::size_t back = 1; back < max_utf8_size && back * step <= offset; ++back) {
    const std::size_t start = offset - back * step;
    const bool is_written_alike = WrittenByte(text, start).size() == step;
    if (is_written_alike && first_character(text.substr(start)).size > back) return start;
  }
  return offset;
}

/// A profile that wants well-formed UTF-8 refuses `%E9@` at the `@`, but the escape is at fault.
std::size_t start_of_fault(std::string_view text, std::size_t offset, const ByteSet& allowed) {
  if (allowed == ByteSet("%") && offset >= percent::escape_size) {
    const std::size_t last = offset - percent::escape_size;
    const bool is_ill_formed =
        first_character(text.substr(start_of_character(text, last))).size == 0;
    if (text[last] == '%' && is_ill_formed) return last;
  }
  return offset < text.size() ? start_of_character(text, offset) : offset;
}

/// Names the character that `text` starts with, and its escape if it is written as one.
std::string describe_written(std::string_view text) {
  if (text.empty()) return describe(found_end);
  const auto [code_point, size] = first_character(text);
  if (size == 0) return "the escape " + std::string(text.substr(0, percent::escape_size));
  std::string words = describe(code_point);
  if (size > 1) {
    std::string character;
    utf8::append(character, code_point);
    words = '"' + printable(character) + "\" (" + words + ")";
  }
  if (text.front() != '%') return words;
  return words + ", written " + std::string(text.substr(0, size * percent::escape_size)) + ",";
}

/// Words for the escapes that could follow `state`, given that some could.
std::string_view escapes_after(const Profile& profile, Profile::State state) {
  const Profile::State opened = profile.next(state, delimiter::before_escape);
  for (unsigned byte = 0; byte < 0x100; ++byte) {
    const Profile::State half = profile.next(opened, ascii::hex_digit(byte >> 4U));
    if (profile.next(half, ascii::hex_digit(byte)) == Profile::dead) return "certain escapes";
  }
  return "an escape";
}

/// What `component` could hold at `offset`; and if that is nothing, what could end it.
Expected expected_in(Component component, const Profile& profile, Profile::State state,
                     const View& identifier, std::size_t offset, const ByteSet& allowed) {
  const Layout& layout = identifier.layout();
  const bool holds_escapes = component != Component::port && allowed.contains('%');
  ByteSet held(component == Component::port ? chars::port : percent::unescaped_in(component));
  if (component == Component::path && identifier.has_authority() && offset == layout.path_begin) {
    return {.inside = allowed & ByteSet("/")};
  }
  if (component == Component::host) {
    if (identifier.str().substr(layout.host_begin).starts_with(delimiter::before_ip_literal)) {
      held = ByteSet(chars::ip_literal);
    } else if (offset == layout.host_begin) {
      held.add(delimiter::before_ip_literal);
    }
  }
  Expected expected{.inside = allowed & held};
  if (holds_escapes) expected.phrases[0] = escapes_after(profile, state);
  if (expected.inside.empty() && !holds_escapes) expected.after = allowed;
  return expected;
}

/// What the profile has to say of the character at `offset`.
std::string ruling(const Profile& profile, Profile::State state, const View& identifier,
                   std::size_t offset, Component component, const ByteSet& allowed) {
  const std::string_view text = identifier.str();
  const Layout& layout = identifier.layout();
  if (offset < text.size()) {
    const bool opens_component = component == Component::authority ||
                                 (component == Component::port && offset == layout.host_end) ||
                                 (component == Component::query && offset == layout.path_end) ||
                                 (component == Component::fragment && offset == layout.query_end);
    if (opens_component) return "allows no " + std::string(name_of(component));
    if (component == Component::userinfo && !allowed.contains('@')) {
      return "allows no such userinfo";
    }
    // If an escape could stand here, a list that says so would not explain why this one cannot.
    const bool is_escape = text[offset] == '%' || !WrittenByte(text, offset).is_ascii();
    if (is_escape && allowed.contains('%')) return "does not allow it";
  }
  std::string words = "allows ";
  append_expected(words, expected_in(component, profile, state, identifier, offset, allowed));
  return words;
}

Error violation(const Profile& profile, std::size_t offset, Component component,
                const std::string& found, const std::string& verdict) {
  // The RFCs take any registered name for a host. To want a domain name is urigram's own choice.
  const bool is_own_rule = component == Component::host && profile.host_is_domain;
  const std::string scheme(profile.scheme);
  std::string message =
      "found " + found + " in the " + std::string(name_of(component)) + ", where ";
  message += is_own_rule ? "urigram's " + scheme + " profile " : "the " + scheme + " scheme ";
  message += verdict;
  if (!is_own_rule && !profile.citation.empty()) {
    message += " (" + printable(profile.citation) + ")";
  }
  return {ErrorCode::scheme_violation, offset, component, std::move(message)};
}

std::string advice_on_unknown(std::string_view scheme) {
  if (has_half_way_prefix(scheme)) return "convert it from the half-way form first";
  return Schemes().contains(scheme) ? "a generic conversion knows none"
                                    : "register a profile for it";
}

}  // namespace

Error no_profile_for(const View& identifier) {
  const View::OptionalText scheme = identifier.scheme();
  if (!scheme) {
    return {ErrorCode::missing_component, 0, Component::scheme,
            "a relative reference has no scheme to be checked against; resolve it first"};
  }
  constexpr std::size_t most_quoted = 64;
  return {ErrorCode::unknown_scheme, 0, Component::scheme,
          "the scheme \"" + std::string(scheme->substr(0, most_quoted)) + "\" is unknown; " +
              advice_on_unknown(*scheme)};
}

Error violation_at(const Profile& profile, Profile::State state, const View& identifier,
                   std::size_t offset) {
  const std::string_view text = identifier.str();
  const ByteSet allowed = allowed_at(profile, state, identifier, offset);
  const std::size_t start = start_of_fault(text, offset, allowed);
  const Component component =
      component_at_fault(identifier, start, profile.is_accepting(state), allowed);
  return violation(profile, start, component, describe_written(text.substr(start)),
                   ruling(profile, state, identifier, start, component, allowed));
}

Error violation_in_domain(const Profile& profile, const Domain& domain, std::string_view name,
                          std::size_t offset) {
  return violation(profile, domain.offset, domain.component, describe_written(name.substr(offset)),
                   "does not allow it in the domain name \"" + printable(name) + '"');
}

}  // namespace urigram

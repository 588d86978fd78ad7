#pragma once

// What each component may hold without an escape.

#include <urigram/component.hpp>

#include "generated/characters.hpp"
#include "simd/char_set.hpp"

namespace urigram::percent {

/// A colon would start the password (RFC 3986 section 3.2.1).
inline constexpr CharSet user_chars = chars::userinfo - CharSet(":");
inline constexpr CharSet authority_chars = chars::userinfo | CharSet("@[]");
/// What converting an IRI to a URI keeps.
inline constexpr CharSet ascii_chars = ~CharSet::non_ascii();
/// What a form keeps, by the URL Standard. The space is then written as a plus.
inline constexpr CharSet form_chars = (chars::unreserved | CharSet("* ")) - CharSet("~");

/// The characters that `component` of a URI may hold as they are; never `%`. A host is taken to be
/// a registered name. The components that allow no escape, and `none`, give the unreserved set.
constexpr const CharSet& unescaped_in(Component component) noexcept {
  switch (component) {
    case Component::user: return user_chars;
    case Component::userinfo:
    case Component::password: return chars::userinfo;
    case Component::host: return chars::reg_name;
    case Component::authority: return authority_chars;
    case Component::path: return chars::path;
    case Component::query: return chars::query;
    case Component::fragment: return chars::fragment;
    case Component::scheme:
    case Component::port:
    case Component::none: break;
  }
  return chars::unreserved;
}

/// Whether a character beyond ASCII may stand in `component` of an IRI (RFC 3987
/// sections 2.2, 4.1).
constexpr bool may_stand_in(Component component, char32_t code_point) noexcept {
  if (component == Component::scheme || component == Component::port) return false;
  if (code_points::ucschar.contains(code_point)) {
    return !code_points::bidi_formatting.contains(code_point);
  }
  return component == Component::query && code_points::iprivate.contains(code_point);
}

/// Whether converting to an IRI decodes it: it may stand there, and a reader would see it.
constexpr bool is_shown_in(Component component, char32_t code_point) noexcept {
  return may_stand_in(component, code_point) && !code_points::unseen.contains(code_point);
}

}  // namespace urigram::percent

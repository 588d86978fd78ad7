#pragma once

#include <urigram/portability.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <urigram/content.hpp>
#include <urigram/parse.hpp>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>

#include "operations/known_schemes.hpp"
#include "simd/char_set.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"

namespace urigram::editing {

/// How text is escaped for one component, or for a segment, a key or a value.
struct Escaping {
  Component component;
  /// What escaped text must match.
  Production production;
  /// What plain text keeps unescaped.
  const CharSet* kept;
  /// What the production allows, but would end a user, a segment, a key or a value.
  std::string_view delimiters = {};
  /// What form text keeps unescaped; null where `+` never means a space.
  const CharSet* kept_in_form = nullptr;
};

/// The built-in schemes whose profiles want more escaped than RFC 3986 does, such as mailto.
inline constexpr auto strict_schemes = [] {
  constexpr auto is_strict = [](const SchemeTraits& scheme) {
    return !(scheme.userinfo.in_item.empty() && scheme.path.in_item.empty() &&
             scheme.query.in_item.empty() && scheme.fragment.in_item.empty());
  };
  constexpr auto count =
      std::count_if(std::begin(built_in_schemes), std::end(built_in_schemes), is_strict);
  std::array<SchemeTraits, static_cast<std::size_t>(count)> strict{};
  std::copy_if(std::begin(built_in_schemes), std::end(built_in_schemes), strict.begin(), is_strict);
  return strict;
}();

constexpr bool is_decoded(Content content) noexcept {
  return content.kind() == Content::Kind::decoded || content.kind() == Content::Kind::decoded_form;
}

/// The new text of an edit, finished before the reference is touched. That is why a failed edit
/// changes nothing, and why its argument may lie in the reference.
class ComponentWriter : public TextBuffer {
 public:
  explicit ComponentWriter(const Reference& target) noexcept {
    for (const SchemeTraits& scheme : strict_schemes) {
      if (has_scheme(target, scheme.defaults.name)) strict_scheme_ = &scheme;
    }
  }

  /// Escapes plain text, and checks escaped text.
  URIGRAM_ALWAYS_INLINE Status write_content(Content content, const Escaping& escaping) {
    if (strict_scheme_ != nullptr) return write_strictly(content, escaping, *strict_scheme_);
    if (content.kind() != Content::Kind::plain) return write_by_kind(content, escaping);
    write_encoded(content.text(), *escaping.kept);
    return {};
  }

  /// For text that has no escapes, and is taken as it is if it matches.
  Status write_checked(std::string_view text, Production production) {
    write(text);
    return check(text, production);
  }

  /// Also takes an IP literal, or an IPv6 address that lacks its brackets.
  Status write_host(Content host);

 private:
  Status write_strictly(Content content, const Escaping& escaping, const SchemeTraits& scheme);
  Status write_by_kind(Content content, const Escaping& escaping);
  Status write_form(std::string_view text, const Escaping& escaping);
  void write_copied(Content content, const Escaping& escaping);
  Status write_verbatim(std::string_view text, const Escaping& escaping);

  const SchemeTraits* strict_scheme_ = nullptr;
};

}  // namespace urigram::editing

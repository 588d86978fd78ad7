#pragma once

// A scheme's profile, compiled, and how an identifier is shown to its automaton.

#include <cstddef>
#include <span>
#include <string_view>
#include <urigram/detail/table.hpp>
#include <urigram/view.hpp>

#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram {

/// It owns nothing, so that the built-in profiles are constants.
struct Profile : detail::Table {
  // The bits of a state's label.
  /// Whatever the generic syntax lets follow is accepted, so a check of parsed text can stop: for
  /// http at the end of the host, and for data at the comma.
  static constexpr unsigned accepts_rest = 1;
  /// An authority could not end without an `@`, so what was read last can only be userinfo.
  static constexpr unsigned userinfo_only = 2;

  bool has(State state, unsigned bit) const noexcept { return (label(state) & bit) != 0; }

  /// In lower case.
  std::string_view scheme;
  /// Such as "RFC 8141 section 2", or empty.
  std::string_view citation;
  /// The ABNF, which has what the table has lost: the rules that a match is made of.
  std::string_view source;
  bool host_is_domain;
  /// Where `scheme-part` starts, to read what follows the scheme's colon.
  State scheme_part;
  /// Where `domain-prefix` starts, to read the path and query; `dead` if there is no such rule.
  State domain_prefix;
};

/// In generated/schemes.cpp, from grammar/schemes/.
extern const std::span<const Profile> built_in_profiles;
extern const std::string_view common_profile_rules;

inline constexpr std::string_view half_way_prefix = "i-";

constexpr bool has_half_way_prefix(std::string_view scheme) noexcept {
  return ascii::equal_ignoring_case(scheme.substr(0, half_way_prefix.size()), half_way_prefix);
}

/// One byte of a valid IRI's data, and how it is written there.
struct WrittenByte {
  WrittenByte(std::string_view text, std::size_t offset) noexcept
      : is_escaped(text[offset] == '%'),
        value(is_escaped ? percent::byte_of(&text[offset]) : text[offset]) {}

  std::size_t size() const noexcept { return is_escaped ? percent::escape_size : 1; }
  bool is_ascii() const noexcept { return static_cast<unsigned char>(value) < 0x80; }

  /// Gives the characters that a normalized URI would have for it: an unreserved character is never
  /// escaped, a byte beyond ASCII always is, and escapes are in upper case.
  template <class Take>
  void for_each_in_uri(Take take) const {
    if (is_escaped ? chars::unreserved.contains(value) : is_ascii()) return take(value);
    const auto bits = static_cast<unsigned char>(value);
    take('%');
    take(ascii::hex_digit(bits >> 4U));
    take(ascii::hex_digit(bits));
  }

  bool is_escaped;
  char value;
};

inline Profile::State state_after(const Profile& profile, Profile::State state,
                                  WrittenByte byte) noexcept {
  byte.for_each_in_uri([&](char c) { state = profile.next(state, c); });
  return state;
}

/// Whether no match is left once the byte at `offset` has led to `state`. The automaton alone would
/// take a faulty host for userinfo, and find the fault only where the authority ends.
inline bool is_hopeless(const Profile& profile, Profile::State state, const Layout& layout,
                        std::size_t offset) noexcept {
  return state == Profile::dead || (profile.has(state, Profile::userinfo_only) &&
                                    offset >= layout.host_begin && offset < layout.path_begin);
}

}  // namespace urigram

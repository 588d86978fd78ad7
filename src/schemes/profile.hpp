#pragma once

// A scheme's profile, compiled. It is only a view of its tables, so that the built-in profiles are
// constants.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace urigram {

struct Profile {
  using State = std::uint16_t;
  static constexpr State dead = 0;

  // The bits of a state's traits.
  static constexpr std::uint8_t accepting = 1;
  /// Whatever the generic syntax lets follow is accepted, so a check of parsed text can stop: for
  /// http at the end of the host, and for data at the comma.
  static constexpr std::uint8_t settled = 2;
  /// An authority could not end without an `@`, so what was read last can only be userinfo.
  static constexpr std::uint8_t userinfo_only = 4;

  bool has(State state, std::uint8_t trait) const noexcept { return (traits[state] & trait) != 0; }

  /// `byte` is ASCII.
  State next(State state, char byte) const noexcept {
    return transitions[state * class_count + byte_classes[static_cast<unsigned char>(byte)]];
  }

  /// In lower case.
  std::string_view scheme;
  /// Such as "RFC 8141 section 2", or empty.
  std::string_view citation;
  bool host_is_domain;
  /// Where `scheme-part` starts, to read what follows the scheme's colon.
  State scheme_part;
  /// Where `domain-prefix` starts, to read the path and query; `dead` if there is no such rule.
  State domain_prefix;

  /// One for each ASCII character.
  const std::uint8_t* byte_classes;
  std::size_t class_count;
  /// A row of `class_count` entries for each state.
  const State* transitions;
  /// One for each state.
  const std::uint8_t* traits;
};

/// In generated/schemes.cpp, from grammar/schemes/.
extern const std::span<const Profile> built_in_profiles;
extern const std::string_view common_profile_rules;

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#if URIGRAM_CPLUSPLUS < 202002L
#error "urigram's C++ headers need C++20 (-std=c++20); <urigram/urigram.h> works with older ones"
#endif

#include <cstdint>
#include <optional>
#include <string_view>

namespace urigram {

/// The parts of a reference (RFC 3986 section 3). `authority` spans `userinfo`, `host` and `port`;
/// `userinfo` spans `user` and `password`. An error that concerns no one part has `none`.
enum class Component : std::uint8_t {
  scheme,
  userinfo,
  host,
  port,
  path,
  query,
  fragment,
  authority,
  user,
  password,
  none,
};

URIGRAM_API std::string_view name_of(Component component) noexcept;
URIGRAM_API std::optional<Component> component_named(std::string_view name) noexcept;

}  // namespace urigram

#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>

#include "syntax/ascii.hpp"

namespace urigram {

/// The name, the default port, and whether an empty path means "/". Each scheme's syntax, and the
/// places of its domain names, are in grammar/schemes/.
inline constexpr auto built_in_schemes = std::to_array<SchemeDefaults>({
    {"http", 80, true},               // RFC 9110
    {"https", 443, true},             // RFC 9110
    {"ws", 80, true},                 // RFC 6455
    {"wss", 443, true},               // RFC 6455
    {"ftp", 21, true},                // RFC 1738
    {"file", std::nullopt, true},     // RFC 8089
    {"mailto", std::nullopt, false},  // RFC 6068
    {"urn", std::nullopt, false},     // RFC 8141
    {"tel", std::nullopt, false},     // RFC 3966
    {"data", std::nullopt, false},    // RFC 2397
});

/// Takes the name in any letter case; null if there is no such scheme.
constexpr const SchemeDefaults* find_built_in_scheme(std::string_view name) noexcept {
  for (const SchemeDefaults& scheme : built_in_schemes) {
    if (ascii::equal_ignoring_case(scheme.name, name)) return &scheme;
  }
  return nullptr;
}

}  // namespace urigram

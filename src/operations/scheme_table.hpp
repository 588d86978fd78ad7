#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>

#include "syntax/ascii.hpp"

namespace urigram {

/// Where an identifier holds its domain names.
enum class Domains : std::uint8_t { none, host, mail_addresses };

struct BuiltInScheme {
  SchemeDefaults defaults;
  Domains domains;
};

inline constexpr std::array built_in_schemes = {
    // The name, the default port, and whether an empty path means "/".
    BuiltInScheme{{"http", 80, true}, Domains::host},                         // RFC 9110
    BuiltInScheme{{"https", 443, true}, Domains::host},                       // RFC 9110
    BuiltInScheme{{"ws", 80, true}, Domains::host},                           // RFC 6455
    BuiltInScheme{{"wss", 443, true}, Domains::host},                         // RFC 6455
    BuiltInScheme{{"ftp", 21, true}, Domains::host},                          // RFC 1738
    BuiltInScheme{{"file", std::nullopt, true}, Domains::host},               // RFC 8089
    BuiltInScheme{{"mailto", std::nullopt, false}, Domains::mail_addresses},  // RFC 6068
    BuiltInScheme{{"urn", std::nullopt, false}, Domains::none},               // RFC 8141
    BuiltInScheme{{"tel", std::nullopt, false}, Domains::none},               // RFC 3966
    BuiltInScheme{{"data", std::nullopt, false}, Domains::none},              // RFC 2397
};

/// Takes the name in any letter case; null if there is no such scheme.
constexpr const BuiltInScheme* find_built_in_scheme(std::string_view name) noexcept {
  for (const BuiltInScheme& scheme : built_in_schemes) {
    if (ascii::equal_ignoring_case(scheme.defaults.name, name)) return &scheme;
  }
  return nullptr;
}

}  // namespace urigram

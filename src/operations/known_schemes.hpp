#pragma once

// Looking up a scheme by its name, in any letter case.

#include <span>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>

#include "generated/scheme_traits.hpp"
#include "text/ascii.hpp"

namespace urigram {

/// Null if there is none of that name.
constexpr const SchemeTraits* built_in_scheme(std::string_view name) noexcept {
  for (const SchemeTraits& scheme : built_in_schemes) {
    if (ascii::equal_ignoring_case(name, scheme.defaults.name)) return &scheme;
  }
  return nullptr;
}

/// Whether it is a built-in scheme whose URIs have no `//`, such as mailto.
constexpr bool takes_no_authority(std::string_view name) noexcept {
  const SchemeTraits* const scheme = built_in_scheme(name);
  return scheme != nullptr && !scheme->defaults.empty_path_is_root;
}

/// Has no name if the scheme is unknown.
inline const SchemeDefaults& defaults_for(const View& view,
                                          std::span<const SchemeDefaults> own_schemes) noexcept {
  static constexpr SchemeDefaults unknown{};
  if (!view.has_scheme()) return unknown;
  for (const SchemeDefaults& own : own_schemes) {
    if (ascii::equal_ignoring_case(*view.scheme(), own.name)) return own;
  }
  const SchemeTraits* const built_in = built_in_scheme(*view.scheme());
  return built_in != nullptr ? built_in->defaults : unknown;
}

}  // namespace urigram

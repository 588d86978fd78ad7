#pragma once

// Looking up a scheme by its name, in any letter case.

#include <algorithm>
#include <span>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>

#include "generated/scheme_traits.hpp"
#include "text/ascii.hpp"

namespace urigram {

/// Whether a scheme is `lower_case` but for letter case. Of all that a scheme may hold, only
/// capitals lack the bit 0x20 (RFC 3986 section 3.1).
constexpr bool is_scheme_named(std::string_view scheme, std::string_view lower_case) noexcept {
  return std::equal(scheme.begin(), scheme.end(), lower_case.begin(), lower_case.end(),
                    [](char given, char wanted) { return (given | 0x20) == wanted; });
}

inline bool has_scheme(const View& view, std::string_view lower_case) noexcept {
  // The size comes last: whether it is that of "http" or of "https" is hard to predict.
  const std::size_t size = lower_case.size();
  return is_scheme_named(view.str().substr(0, size), lower_case) &&
         view.layout().scheme_end == size + 1;
}

/// Null if there is none of that name.
constexpr const SchemeTraits* built_in_scheme(std::string_view name) noexcept {
  for (const SchemeTraits& scheme : built_in_schemes) {
    if (is_scheme_named(name, scheme.defaults.name)) return &scheme;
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

// Generated from grammar/templates/scheme_traits.hpp.in by the `regenerate` target. Do not edit.

#pragma once

// What the core, which has no profiles, knows of the schemes in grammar/schemes/.

#include <string_view>
#include <urigram/normalize.hpp>

namespace urigram {

/// The characters that RFC 3986 lets stand in a component, but that a scheme takes as data there
/// only if they are escaped.
struct ExtraEscapes {
  /// For a user, a password, a segment, or a parameter's key or value.
  std::string_view in_item;
  /// For the whole component, in which the delimiters that the scheme needs must stay.
  std::string_view in_whole;
};

struct SchemeTraits {
  SchemeDefaults defaults;
  ExtraEscapes userinfo, path, query, fragment;
};

inline constexpr SchemeTraits built_in_schemes[] = {
    {{"http", 80, true}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"https", 443, true}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"data", {}, false}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"file", {}, true}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"ftp", 21, true}, {":", ""}, {";", ";"}, {";", ";"}, {"", ""}},
    {{"mailto", {}, false}, {"", ""}, {"&/;=", "&/;="}, {"&/=?", "/?"}, {"", ""}},
    {{"tel", {}, false}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"urn", {}, false}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"ws", 80, true}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
    {{"wss", 443, true}, {"", ""}, {"", ""}, {"", ""}, {"", ""}},
};

}  // namespace urigram

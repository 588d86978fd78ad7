#pragma once

// What the families for URIs and IRIs share.

#include <array>
#include <span>
#include <string_view>

#include "vectors/suite/collector.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {

/// A gap in an everyday URI.
struct Slot {
  std::string_view rule;
  std::string_view before;
  std::string_view after;
};

namespace slot {
inline constexpr Slot scheme{"scheme", "", "://example.com/"};
inline constexpr Slot user{"userinfo", "http://", "@example.com/"};
inline constexpr Slot password{"userinfo", "ftp://user:", "@example.com:21"};
inline constexpr Slot host{"host", "http://", "/path"};
inline constexpr Slot last_host{"host", "http://user@", ""};
inline constexpr Slot ip_literal{"IP-literal", "http://[", "]/"};
inline constexpr Slot ip_future{"IPvFuture", "http://[v1.", "]/"};
inline constexpr Slot port{"port", "http://example.com:", "/"};
inline constexpr Slot last_port{"port", "x://[::1]:", ""};
inline constexpr Slot path{"segment", "http://example.com/a/", ""};
inline constexpr Slot rootless_path{"path-rootless", "urn:", "?q"};
inline constexpr Slot first_segment{"path-noscheme", "", "/b"};
inline constexpr Slot query{"query", "http://example.com/?", ""};
inline constexpr Slot fragment{"fragment", "http://example.com/?q#", ""};
inline constexpr Slot whole{"URI-reference", "", ""};

/// The components that can hold escapes, once each.
inline constexpr std::array escaping = {user, host, path, query, fragment};
/// The same, with the other places that parsers treat in code of their own.
inline constexpr std::array all = {scheme, user, password,      host,          last_host, ip_future,
                                   port,   path, rootless_path, first_segment, query,     fragment};
}  // namespace slot

/// Each of `texts` in each of `slots`.
Texts in_slots(std::span<const Slot> slots, const Texts& texts);

/// Adds a request to parse each of `texts` in each slot. If the suite's rule needs a scheme or
/// allows none, one is added or taken off, so that the rest is still put to the test.
void add_in(Collector& suite, std::span<const Slot> slots, const Texts& texts,
            std::string_view why);
void add_in(Collector& suite, const Slot& slot, const Texts& texts, std::string_view why);

/// The first and last characters of RFC 3987's ranges, and those just outside.
Texts unicode_edges(const compiler::Grammar& grammar);

Texts ill_formed_utf8();

}  // namespace urigram::vectors

#pragma once

// What the families for URIs and IRIs share.

#include <array>
#include <span>
#include <string_view>

#include "vectors/suite/collector.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {

/// Where to put a test string in an ordinary URI, and the rule that it then exercises.
struct InsertionPoint {
  std::string_view rule;
  std::string_view before;
  std::string_view after;
};

namespace point {
inline constexpr InsertionPoint scheme{"scheme", "", "://example.com/"};
inline constexpr InsertionPoint user{"userinfo", "http://", "@example.com/"};
inline constexpr InsertionPoint password{"userinfo", "ftp://user:", "@example.com:21"};
inline constexpr InsertionPoint host{"host", "http://", "/path"};
inline constexpr InsertionPoint last_host{"host", "http://user@", ""};
inline constexpr InsertionPoint ip_literal{"IP-literal", "http://[", "]/"};
inline constexpr InsertionPoint ip_future{"IPvFuture", "http://[v1.", "]/"};
inline constexpr InsertionPoint port{"port", "http://example.com:", "/"};
inline constexpr InsertionPoint last_port{"port", "x://[::1]:", ""};
inline constexpr InsertionPoint path{"segment", "http://example.com/a/", ""};
inline constexpr InsertionPoint rootless_path{"path-rootless", "urn:", "?q"};
inline constexpr InsertionPoint first_segment{"path-noscheme", "", "/b"};
inline constexpr InsertionPoint query{"query", "http://example.com/?", ""};
inline constexpr InsertionPoint fragment{"fragment", "http://example.com/?q#", ""};
inline constexpr InsertionPoint whole{"URI-reference", "", ""};

/// The components that can hold escapes, once each.
inline constexpr std::array escaping = {user, host, path, query, fragment};
/// The same, with the other places that parsers treat in code of their own.
inline constexpr std::array all = {scheme, user, password,      host,          last_host, ip_future,
                                   port,   path, rootless_path, first_segment, query,     fragment};
}  // namespace point

/// Each of `texts` in each of `points`.
Texts inserted_at(std::span<const InsertionPoint> points, const Texts& texts);

/// Adds a request to parse each of `texts` in each point. If the suite's rule needs a scheme or
/// allows none, one is added or taken off, so that the rest is still put to the test.
void add_in(Collector& suite, std::span<const InsertionPoint> points, const Texts& texts,
            std::string_view why);
void add_in(Collector& suite, const InsertionPoint& point, const Texts& texts,
            std::string_view why);

/// The first and last characters of RFC 3987's ranges, and those just outside.
Texts unicode_edges(const compiler::Grammar& grammar);

Texts ill_formed_utf8();

}  // namespace urigram::vectors

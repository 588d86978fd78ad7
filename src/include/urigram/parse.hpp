#pragma once

#include <urigram/export.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>
#include <urigram/view.hpp>

namespace urigram {

/// RFC 3987 section 4.1 forbids bidirectional formatting characters, which its grammar allows.
enum class Bidi : std::uint8_t { refuse, allow };

/// Allocates nothing and reads only `text`, which must outlive the view.
URIGRAM_API Result<View> parse(std::string_view text URIGRAM_LIFETIMEBOUND,
                               Rule rule = Rule::uri_reference, Bidi bidi = Bidi::refuse) noexcept;

/// A view of a temporary string would dangle.
template <class Traits, class Allocator>
Result<View> parse(const std::basic_string<char, Traits, Allocator>&& text,
                   Rule rule = Rule::uri_reference, Bidi bidi = Bidi::refuse) = delete;

/// The rules for single components. Those that start with `i` and are not addresses are RFC 3987's.
enum class Production : std::uint8_t {
  scheme,
  authority,
  userinfo,
  host,
  ipv4_address,
  ipv6_address,
  port,
  path,
  query,
  fragment,
  iauthority,
  iuserinfo,
  ihost,
  ipath,
  iquery,
  ifragment,
};

/// Whether the whole of `text` matches one production.
URIGRAM_API Status check(std::string_view text, Production production,
                         Bidi bidi = Bidi::refuse) noexcept;

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace urigram {

/// RFC 3986 section 3.2.2. `none` is for a reference without an authority.
enum class HostKind : std::uint8_t { none, registered_name, ipv4, ipv6, ip_future };

/// In network byte order.
using Ipv4Address = std::array<std::uint8_t, 4>;
using Ipv6Address = std::array<std::uint8_t, 16>;

URIGRAM_API std::string_view name_of(HostKind kind) noexcept;

/// The kind of a valid host, given with its brackets if it has any.
URIGRAM_API HostKind kind_of_host(std::string_view host) noexcept;

URIGRAM_API std::optional<Ipv4Address> parse_ipv4(std::string_view text) noexcept;

/// Takes the address without brackets.
URIGRAM_API std::optional<Ipv6Address> parse_ipv6(std::string_view text) noexcept;

}  // namespace urigram

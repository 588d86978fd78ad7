// The values of hosts and ports. The automata check the syntax, so this code only converts.

#include <algorithm>
#include <charconv>
#include <urigram/host.hpp>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"
#include "syntax/automata.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

template <class Output>
Output read_octets(std::string_view ipv4, Output octet) {
  *octet = 0;
  for (const char c : ipv4) {
    if (c == '.') {
      *++octet = 0;
    } else {
      *octet = static_cast<std::uint8_t>(*octet * 10 + (c - '0'));
    }
  }
  return ++octet;
}

// Reads groups separated by single colons, the last of which may be an IPv4 address.
Ipv6Address::iterator read_groups(std::string_view groups, Ipv6Address::iterator out) {
  while (!groups.empty()) {
    unsigned value = 0;
    std::size_t end = 0;
    for (; end < groups.size() && groups[end] != ':'; ++end) {
      if (groups[end] == '.') return read_octets(groups, out);
      value = value * 16 + ascii::hex_value(groups[end]);
    }
    *out++ = static_cast<std::uint8_t>(value >> 8);
    *out++ = static_cast<std::uint8_t>(value);
    groups.remove_prefix(std::min(end + 1, groups.size()));
  }
  return out;
}

}  // namespace

HostKind kind_of_host(std::string_view host) noexcept {
  if (host.size() > 1 && host.front() == '[') {
    return chars::ipv6address.contains(host[1]) ? HostKind::ipv6 : HostKind::ip_future;
  }
  return automata::is_ipv4_address(host) ? HostKind::ipv4 : HostKind::registered_name;
}

std::optional<Ipv4Address> parse_ipv4(std::string_view text) noexcept {
  if (!automata::is_ipv4_address(text)) return std::nullopt;
  Ipv4Address address{};
  read_octets(text, address.begin());
  return address;
}

std::optional<Ipv6Address> parse_ipv6(std::string_view text) noexcept {
  if (!check(text, Production::ipv6_address)) return std::nullopt;
  return detail::value_of_ipv6(text);
}

Ipv6Address detail::value_of_ipv6(std::string_view valid) noexcept {
  Ipv6Address address{};
  const std::size_t gap = valid.find("::");
  read_groups(valid.substr(0, gap), address.begin());
  if (gap != std::string_view::npos) {
    Ipv6Address rest{};
    std::copy_backward(rest.begin(), read_groups(valid.substr(gap + 2), rest.begin()),
                       address.end());
  }
  return address;
}

Result<std::uint16_t> detail::port_number(std::string_view digits, std::size_t offset) {
  if (digits.empty()) {
    return Error(ErrorCode::missing_component, offset, Component::port, "there is no port number");
  }
  std::uint16_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{}) {
    return number;
  }
  return Error(ErrorCode::port_out_of_range, offset, Component::port, "the port is above 65535");
}

}  // namespace urigram

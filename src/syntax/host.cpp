// The values of hosts and ports. The automata check the syntax, so this code only converts.

#include <charconv>
#include <urigram/detail/address.hpp>
#include <urigram/host.hpp>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"
#include "syntax/automata.hpp"

namespace urigram {

HostKind kind_of_host(std::string_view host) noexcept {
  if (host.size() > 1 && host.front() == '[') {
    return chars::ipv6address.contains(host[1]) ? HostKind::ipv6 : HostKind::ip_future;
  }
  return automata::is_ipv4_address(host) ? HostKind::ipv4 : HostKind::registered_name;
}

std::optional<Ipv4Address> parse_ipv4(std::string_view text) noexcept {
  if (!automata::is_ipv4_address(text)) return std::nullopt;
  return detail::value_of_ipv4(text);
}

std::optional<Ipv6Address> parse_ipv6(std::string_view text) noexcept {
  if (!check(text, Production::ipv6_address)) return std::nullopt;
  return detail::value_of_ipv6(text);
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

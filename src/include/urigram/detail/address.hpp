#pragma once

// The values of IP addresses. The automata check the syntax, so this code only converts.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/host.hpp>

namespace urigram::detail {

/// The value of a character that is known to be a hexadecimal digit.
constexpr unsigned hex_value(char digit) noexcept {
  const auto byte = static_cast<unsigned char>(digit);
  return (byte & 0xFU) + 9 * (byte >> 6U);
}

constexpr std::uint8_t* read_octets(std::string_view ipv4, std::uint8_t* octet) noexcept {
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

/// Reads groups separated by single colons, the last of which may be an IPv4 address.
constexpr std::uint8_t* read_groups(std::string_view groups, std::uint8_t* out) noexcept {
  while (!groups.empty()) {
    unsigned value = 0;
    std::size_t end = 0;
    for (; end < groups.size() && groups[end] != ':'; ++end) {
      if (groups[end] == '.') return read_octets(groups, out);
      value = value * 16 + hex_value(groups[end]);
    }
    *out++ = static_cast<std::uint8_t>(value >> 8);
    *out++ = static_cast<std::uint8_t>(value);
    groups.remove_prefix(std::min(end + 1, groups.size()));
  }
  return out;
}

constexpr Ipv4Address value_of_ipv4(std::string_view valid) noexcept {
  Ipv4Address address{};
  read_octets(valid, address.data());
  return address;
}

constexpr Ipv6Address value_of_ipv6(std::string_view valid) noexcept {
  Ipv6Address address{};
  std::size_t gap = 0;
  while (gap < valid.size() && !valid.substr(gap).starts_with("::")) ++gap;
  read_groups(valid.substr(0, gap), address.data());
  if (gap < valid.size()) {
    Ipv6Address rest{};
    std::copy_backward(rest.data(), read_groups(valid.substr(gap + 2), rest.data()), address.end());
  }
  return address;
}

}  // namespace urigram::detail

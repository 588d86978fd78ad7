#include "operations/address_text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <span>

namespace urigram {
namespace {

constexpr std::size_t ipv6_groups = 8;

unsigned group_at(const Ipv6Address& address, std::size_t index) noexcept {
  return address[2 * index] * 256U + address[2 * index + 1];
}

struct ZeroGroups {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// Of several as long, the first (RFC 5952 section 4.2.3).
ZeroGroups longest_zero_groups(const Ipv6Address& address) noexcept {
  ZeroGroups longest;
  std::size_t count = 0;
  for (std::size_t i = 0; i < ipv6_groups; ++i) {
    count = group_at(address, i) == 0 ? count + 1 : 0;
    if (count > longest.count) longest = {i + 1 - count, count};
  }
  return longest;
}

// Each of these returns the end of what it wrote.

char* write_literal(char* out, std::string_view text) noexcept {
  return std::copy(text.begin(), text.end(), out);
}

char* write_octets(char* out, std::span<const std::uint8_t, 4> octets) noexcept {
  for (std::size_t i = 0; i < octets.size(); ++i) {
    if (i != 0) *out++ = '.';
    out = std::to_chars(out, out + 3, octets[i]).ptr;
  }
  return out;
}

char* write_groups(char* out, const Ipv6Address& address, std::size_t first,
                   std::size_t end) noexcept {
  for (std::size_t i = first; i < end; ++i) {
    if (i != first) *out++ = ':';
    out = std::to_chars(out, out + 4, group_at(address, i), 16).ptr;
  }
  return out;
}

char* write_ipv6(char* out, const Ipv6Address& address) noexcept {
  const ZeroGroups zeros = longest_zero_groups(address);
  if (zeros.first == 0 && zeros.count == 5 && group_at(address, 5) == 0xFFFF) {
    // An IPv4-mapped address ends in dotted decimal (section 5).
    return write_octets(write_literal(out, "::ffff:"), std::span(address).last<4>());
  }
  if (zeros.count < 2) return write_groups(out, address, 0, ipv6_groups);
  out = write_literal(write_groups(out, address, 0, zeros.first), "::");
  return write_groups(out, address, zeros.first + zeros.count, ipv6_groups);
}

}  // namespace

AddressText::AddressText(const Ipv4Address& address) noexcept {
  size_ = static_cast<std::size_t>(write_octets(text_.data(), address) - text_.data());
}

AddressText::AddressText(const Ipv6Address& address) noexcept {
  char* const end = write_literal(write_ipv6(write_literal(text_.data(), "["), address), "]");
  size_ = static_cast<std::size_t>(end - text_.data());
}

}  // namespace urigram

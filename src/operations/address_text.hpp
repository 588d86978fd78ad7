#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <urigram/host.hpp>

namespace urigram {

/// An IP address as a host. IPv6 is in brackets, and in the one spelling that RFC 5952 recommends.
class AddressText {
 public:
  static constexpr std::size_t longest = sizeof "[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]" - 1;

  explicit AddressText(const Ipv4Address& address) noexcept;
  explicit AddressText(const Ipv6Address& address) noexcept;

  std::string_view str() const noexcept { return {text_.data(), size_}; }

 private:
  std::array<char, longest> text_;
  std::size_t size_;
};

}  // namespace urigram

#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <urigram/host.hpp>

namespace urigram {

/// An IPv6 address as a host: in brackets, and in the one spelling that RFC 5952 recommends.
class Ipv6Text {
 public:
  static constexpr std::size_t longest = sizeof "[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]" - 1;

  explicit Ipv6Text(const Ipv6Address& address) noexcept;

  std::string_view str() const noexcept { return {text_.data(), size_}; }

 private:
  void append(std::string_view text) noexcept;
  void append_number(unsigned number, int base) noexcept;
  void append_groups(const Ipv6Address& address, std::size_t first, std::size_t end) noexcept;

  std::array<char, longest> text_{};
  std::size_t size_ = 0;
};

}  // namespace urigram

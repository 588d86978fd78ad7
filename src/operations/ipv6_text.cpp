#include "operations/ipv6_text.hpp"

#include <charconv>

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

}  // namespace

Ipv6Text::Ipv6Text(const Ipv6Address& address) noexcept {
  const ZeroGroups zeros = longest_zero_groups(address);
  append("[");
  if (zeros.first == 0 && zeros.count == 5 && group_at(address, 5) == 0xFFFF) {
    append("::ffff:");  // An IPv4-mapped address ends in dotted decimal (section 5).
    for (std::size_t i = 12; i < address.size(); ++i) {
      if (i != 12) append(".");
      append_number(address[i], 10);
    }
  } else if (zeros.count > 1) {
    append_groups(address, 0, zeros.first);
    append("::");
    append_groups(address, zeros.first + zeros.count, ipv6_groups);
  } else {
    append_groups(address, 0, ipv6_groups);
  }
  append("]");
}

void Ipv6Text::append(std::string_view text) noexcept {
  size_ += text.copy(text_.data() + size_, text.size());
}

void Ipv6Text::append_number(unsigned number, int base) noexcept {
  const char* end = std::to_chars(text_.data() + size_, text_.data() + longest, number, base).ptr;
  size_ = static_cast<std::size_t>(end - text_.data());
}

void Ipv6Text::append_groups(const Ipv6Address& address, std::size_t first,
                             std::size_t end) noexcept {
  for (std::size_t i = first; i < end; ++i) {
    if (i != first) append(":");
    append_number(group_at(address, i), 16);
  }
}

}  // namespace urigram

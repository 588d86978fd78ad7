#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace urigram {

/// Inline and a word at a time, since most hosts are too short to repay a call to the kernel.
inline bool is_ascii(std::string_view text) noexcept {
  const auto word_at = [&](std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + index, sizeof word);
    return word;
  };
  std::uint64_t bits = 0;
  if (text.size() < sizeof bits) {
    for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  } else {
    const std::size_t last = text.size() - sizeof bits;
    bits = word_at(0) | word_at(last);
    for (std::size_t i = sizeof bits; i < last; i += sizeof bits) bits |= word_at(i);
  }
  return (bits & 0x8080808080808080U) == 0;
}

}  // namespace urigram

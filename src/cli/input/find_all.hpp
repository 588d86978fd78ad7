#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "simd/dispatch.hpp"

namespace urigram {

/// The places of one byte in a stretch of text, such as the ends of its lines.
struct ByteOffsets {
  static constexpr std::size_t max_text_size = 8192;
  /// A kernel writes this many at a time, and so some past `count`.
  static constexpr std::size_t group = 2;

  std::size_t count;
  std::array<std::uint16_t, max_text_size + group> offsets;
};

void find_all(std::string_view text, char byte, ByteOffsets& places) noexcept;

URIGRAM_KERNEL(void find_all(std::string_view text, char byte, ByteOffsets& places) noexcept)

}  // namespace urigram

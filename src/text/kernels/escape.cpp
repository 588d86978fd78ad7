// Writing escapes, 16 bytes at a time and with no branch on the text. Each byte is widened to four:
// itself or `%`, its two hexadecimal digits, and a filler. A table lookup then keeps one or three
// of each four.

#include <array>

#include "simd/targets.hpp"
#include "text/percent.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/kernels/escape.cpp"
#include <hwy/foreach_target.h>

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

/// For each way to mark four bytes, the indices to keep. The last entry is their count.
constexpr auto kept_indices = [] {
  std::array<std::array<std::uint8_t, 16>, 16> table{};
  for (unsigned marks = 0; marks < table.size(); ++marks) {
    std::uint8_t& count = table[marks].back();
    for (std::uint8_t index = 0; index < 16; ++index) {
      const unsigned size = (marks >> index / 4U & 1U) != 0 ? percent::escape_size : 1;
      if (index % 4U < size) table[marks][count++] = index;
    }
  }
  return table;
}();

}  // namespace

char* escape_marked(char* out, std::string_view block, std::uint64_t marks) noexcept {
  static constexpr std::uint8_t hex_digits[] = "0123456789ABCDEF";
  static constexpr std::uint8_t slide[31] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const hn::Full128<std::uint8_t> bytes;
  const hn::Repartition<std::uint16_t, decltype(bytes)> pairs;
  const auto digits = hn::LoadU(bytes, hex_digits);
  // Whole vectors are read and written, so a short text and the result go through buffers.
  std::uint8_t padded[16] = {};
  std::uint8_t escaped[4 * Block::width];
  const bool is_short = block.size() < sizeof padded;
  if (is_short) std::memcpy(padded, block.data(), block.size());
  const auto* text = is_short ? padded : reinterpret_cast<const std::uint8_t*>(block.data());
  const std::size_t last = std::max(block.size(), sizeof padded) - sizeof padded;
  std::uint8_t* end = escaped;
  const auto write_four = [&](auto widened) HWY_ATTR {
    const auto& indices = kept_indices[marks & 0xFU];
    hn::StoreU(hn::TableLookupBytes(hn::BitCast(bytes, widened), hn::LoadU(bytes, indices.data())),
               bytes, end);
    end += indices.back();
    marks >>= 4U;
  };
  std::size_t done = 0;
  for (; done < block.size(); done += 16) {
    // The last vector overlaps the one before it, and is moved down.
    const std::size_t from = least(done, last);
    const auto plain = hn::TableLookupBytes(hn::LoadU(bytes, text + from),
                                            hn::LoadU(bytes, slide + (done - from)));
    const std::uint8_t mark_bytes[8] = {static_cast<std::uint8_t>(marks),
                                        static_cast<std::uint8_t>(marks >> 8U)};
    const auto first =
        hn::IfThenElse(hn::LoadMaskBits(bytes, mark_bytes), hn::Set(bytes, '%'), plain);
    const auto high = hn::TableLookupBytes(digits, hn::ShiftRight<4>(plain));
    const auto low = hn::TableLookupBytes(digits, hn::And(plain, hn::Set(bytes, 0xF)));
    const auto write_eight = [&](auto first_and_high, auto low_twice) HWY_ATTR {
      const auto a = hn::BitCast(pairs, first_and_high);
      const auto b = hn::BitCast(pairs, low_twice);
      write_four(hn::InterleaveLower(pairs, a, b));
      write_four(hn::InterleaveUpper(pairs, a, b));
    };
    write_eight(hn::InterleaveLower(bytes, first, high), hn::InterleaveLower(bytes, low, low));
    write_eight(hn::InterleaveUpper(bytes, first, high), hn::InterleaveUpper(bytes, low, low));
  }
  const auto size = static_cast<std::size_t>(end - escaped) - (done - block.size());
  std::memcpy(out, escaped, size);
  return out + size;
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

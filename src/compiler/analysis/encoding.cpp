#include "compiler/analysis/encoding.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

// The values whose UTF-8 has one length (RFC 3629 section 3), on either side of the surrogates.
constexpr Range utf8_bands[] = {
    {0, 0x7F}, {0x80, 0x7FF}, {0x800, 0xD7FF}, {0xE000, 0xFFFF}, {0x10000, 0x10FFFF}};

// A range is one sequence only if, after the first byte that varies, every byte takes all 64
// values.
std::optional<char32_t> split_point(Range range) {
  for (std::size_t trailing = 1; trailing < utf8::size_of(range.first); ++trailing) {
    const char32_t low_bits = (1U << (6 * trailing)) - 1;
    if ((range.first | low_bits) == (range.last | low_bits)) break;
    if ((range.first & low_bits) != 0) return (range.first | low_bits) + 1;
    if ((range.last & low_bits) != low_bits) return range.last & ~low_bits;
  }
  return std::nullopt;
}

void encode_within_band(Range range, std::vector<ByteSequence>& sequences) {
  if (const std::optional<char32_t> split = split_point(range)) {
    encode_within_band({range.first, *split - 1}, sequences);
    encode_within_band({*split, range.last}, sequences);
    return;
  }
  std::string first;
  std::string last;
  utf8::append(first, range.first);
  utf8::append(last, range.last);
  ByteSequence& sequence = sequences.emplace_back();
  for (std::size_t i = 0; i < first.size(); ++i) {
    sequence.push_back({static_cast<std::uint8_t>(first[i]), static_cast<std::uint8_t>(last[i])});
  }
}

}  // namespace

std::vector<ByteSequence> encode(Range range, Encoding encoding) {
  std::vector<ByteSequence> sequences;
  if (encoding == Encoding::octets) {
    if (range.first > 0xFF) return {};
    const char32_t last = std::min<char32_t>(range.last, 0xFF);
    return {{{static_cast<std::uint8_t>(range.first), static_cast<std::uint8_t>(last)}}};
  }
  for (const Range& band : utf8_bands) {
    const Range shared{std::max(range.first, band.first), std::min(range.last, band.last)};
    if (shared.first <= shared.last) encode_within_band(shared, sequences);
  }
  return sequences;
}

}  // namespace urigram::compiler

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "simd/char_set.hpp"

namespace urigram {

/// Lets vectors search for pairs of bytes. It has eight buckets, each with some values for each of
/// a pair's four nibbles, and passes a pair whose nibbles are all in one bucket. So it passes every
/// pair that was added, and others too if those did not fit in eight.
class PairFilter {
 public:
  static constexpr std::size_t nibble_count = 4;

  /// `for_each_pair(add)` calls `add(first, second)`.
  template <class ForEach>
  constexpr explicit PairFilter(ForEach for_each_pair) {
    std::array<std::uint16_t, 1U << 12U> last_nibbles{};
    for_each_pair([&](char first, char second) {
      const unsigned pair = unsigned{static_cast<unsigned char>(first)} << 8U |
                            unsigned{static_cast<unsigned char>(second)};
      last_nibbles[pair >> 4U] |= bit(pair);
    });
    std::array<Bucket, 8> buckets{};
    for (unsigned start = 0; start < last_nibbles.size(); ++start) {
      if (last_nibbles[start] == 0) continue;
      add(buckets, {bit(start >> 8U), bit(start >> 4U), bit(start), last_nibbles[start]});
    }
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
      for (std::size_t nibble = 0; nibble < nibble_count; ++nibble) {
        for (unsigned value = 0; value < 16; ++value) {
          tables_[nibble][value] |=
              static_cast<std::uint8_t>((buckets[bucket][nibble] >> value & 1U) << bucket);
        }
      }
    }
  }

  constexpr bool passes(char first, char second) const noexcept {
    const auto a = static_cast<unsigned char>(first);
    const auto b = static_cast<unsigned char>(second);
    return (tables_[0][a / 16] & tables_[1][a % 16] & tables_[2][b / 16] & tables_[3][b % 16]) != 0;
  }

  /// Each entry has a bit for each bucket with that value. Nibble 0 is the first byte's high one.
  constexpr const CharSet::NibbleTable& table(std::size_t nibble) const noexcept {
    return tables_[nibble];
  }

 private:
  /// A bit for each value of each nibble.
  using Bucket = std::array<std::uint16_t, nibble_count>;

  static constexpr std::uint16_t bit(unsigned nibble) {
    return static_cast<std::uint16_t>(1U << nibble % 16);
  }

  static constexpr Bucket joined(Bucket a, const Bucket& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] |= b[i];
    return a;
  }

  static constexpr int pairs_in(const Bucket& bucket) {
    int count = 1;
    for (const std::uint16_t values : bucket) count *= std::popcount(values);
    return count;
  }

  /// Joins `more` to the first bucket that would then pass the fewest new pairs.
  static constexpr void add(std::array<Bucket, 8>& buckets, const Bucket& more) {
    const auto growth = [&](const Bucket& b) { return pairs_in(joined(b, more)) - pairs_in(b); };
    Bucket* best = buckets.data();
    for (Bucket& bucket : buckets) best = growth(bucket) < growth(*best) ? &bucket : best;
    *best = joined(*best, more);
  }

  alignas(16) std::array<CharSet::NibbleTable, nibble_count> tables_{};
};

}  // namespace urigram

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace urigram {

/// A set of ASCII characters, with either all other bytes or none. The grammar's sets are in
/// generated/characters.hpp; derive new ones from those.
class CharSet {
 public:
  /// Bit `high` of entry `low` stands for the character 16 * high + low: a vector lookup table.
  using NibbleTable = std::array<std::uint8_t, 16>;

  constexpr CharSet() = default;
  constexpr explicit CharSet(std::string_view ascii) {
    for (const char c : ascii) members_[static_cast<unsigned char>(c)] = true;
    fill_nibble_table();
  }

  template <class Predicate>
  static constexpr CharSet where(Predicate is_member) {
    CharSet set;
    for (unsigned byte = 0; byte < 256; ++byte) {
      set.members_[byte] = is_member(static_cast<unsigned char>(byte));
    }
    set.fill_nibble_table();
    return set;
  }

  /// Every byte that is not ASCII.
  static constexpr CharSet non_ascii() {
    return where([](unsigned char byte) { return byte >= 0x80; });
  }

  template <class Byte>
  requires(sizeof(Byte) == 1) constexpr bool contains(Byte byte) const noexcept {
    return members_[static_cast<unsigned char>(byte)];
  }
  constexpr bool has_non_ascii() const noexcept { return members_[0x80]; }
  /// A lookup finds no byte above 0x7F, so a set that has those is given by its complement.
  constexpr const NibbleTable& nibble_table() const noexcept { return nibbles_; }

  friend constexpr bool operator==(const CharSet&, const CharSet&) = default;
  friend constexpr CharSet operator|(const CharSet& a, const CharSet& b) {
    return where([&](unsigned char byte) { return a.contains(byte) || b.contains(byte); });
  }
  friend constexpr CharSet operator&(const CharSet& a, const CharSet& b) { return ~(~a | ~b); }
  friend constexpr CharSet operator-(const CharSet& a, const CharSet& b) { return ~(~a | b); }
  constexpr CharSet operator~() const {
    return where([&](unsigned char byte) { return !contains(byte); });
  }

 private:
  constexpr void fill_nibble_table() {
    for (unsigned c = 0; c < 0x80; ++c) {
      const unsigned is_listed = members_[c] != has_non_ascii() ? 1 : 0;
      nibbles_[c % 16] |= static_cast<std::uint8_t>(is_listed << (c / 16));
    }
  }

  alignas(16) NibbleTable nibbles_{};
  std::array<bool, 256> members_{};
};

/// Inclusive ranges of code points, in ascending order.
template <std::size_t Count>
struct CodePointSet {
  struct Range {
    char32_t first;
    char32_t last;
  };
  std::array<Range, Count> ranges;
  /// A bit for each page of 1,024 code points that has a member, with the planes laid over one
  /// another. It spares most text the search of a sparse set.
  std::uint64_t pages = [this] {
    std::uint64_t bits = 0;
    for (const Range& range : ranges) {
      for (char32_t page = range.first >> 10U; page <= range.last >> 10U; ++page) {
        bits |= std::uint64_t{1} << page % 64;
      }
    }
    return bits;
  }();

  constexpr bool contains(char32_t code_point) const noexcept {
    return (pages >> (code_point >> 10U) % 64 & 1U) != 0 && contains_all(code_point, code_point);
  }
  constexpr bool contains_all(char32_t first, char32_t last) const noexcept {
    for (const Range& range : ranges) {
      if (last <= range.last) return first >= range.first;
    }
    return false;
  }
};

}  // namespace urigram

#pragma once

// The one wording of a refusal, for references, scheme profiles and users' grammars:
//
//     found "x" in minor, where the grammar allows a digit and, to end it, "-" (RFC 9999 section 2)

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/detail/table.hpp>
#include <urigram/error.hpp>

#include "simd/char_set.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {

using detail::Table;

/// Any set of bytes. Unlike a CharSet it is quick to make and combine at run time.
class ByteSet {
 public:
  constexpr ByteSet() = default;
  constexpr explicit ByteSet(std::string_view bytes) {
    for (const char byte : bytes) add(static_cast<unsigned char>(byte));
  }
  /// Takes its ASCII members.
  constexpr explicit ByteSet(const CharSet& set) {
    for (unsigned char byte = 0; byte < 0x80; ++byte) {
      if (set.contains(byte)) add(byte);
    }
  }

  /// The characters from "!" to "~" that pass a test.
  template <class Predicate>
  static constexpr ByteSet visible_where(Predicate is_member) {
    ByteSet set;
    for (char c = '!'; c < 64; ++c) set.words_[0] |= std::uint64_t{is_member(c)} << c;
    for (char c = 64; c <= '~'; ++c) set.words_[1] |= std::uint64_t{is_member(c)} << (c - 64);
    return set;
  }

  constexpr void add(unsigned char byte) { words_[byte / 64] |= std::uint64_t{1} << (byte % 64); }
  constexpr bool contains(unsigned char byte) const {
    return (words_[byte / 64] >> (byte % 64) & 1U) != 0;
  }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

  template <class Visitor>
  constexpr void for_each(Visitor visit) const {
    for (unsigned word = 0; word < words_.size(); ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(
            static_cast<unsigned char>(64 * word + static_cast<unsigned>(std::countr_zero(bits))));
      }
    }
  }

  friend constexpr bool operator==(const ByteSet&, const ByteSet&) = default;
  friend constexpr ByteSet operator-(ByteSet a, const ByteSet& b) {
    for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  friend constexpr ByteSet operator|(ByteSet a, const ByteSet& b) {
    for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] |= b.words_[i];
    return a;
  }
  friend constexpr ByteSet operator&(const ByteSet& a, const ByteSet& b) { return a - (a - b); }

 private:
  std::array<std::uint64_t, 4> words_{};
};

/// What could have stood where a text was refused.
struct Expected {
  /// With `ends_rule`, the byte is no part of the rule that the message names, but may follow it.
  void add(unsigned char byte, bool ends_rule = false) { (ends_rule ? after : inside).add(byte); }

  ByteSet inside{};
  ByteSet after{};
  /// Whether the text could have ended.
  bool may_end = false;
  /// What else the rule holds, already in words, such as "an escape". Empty ones are left out.
  std::array<std::string_view, 3> phrases{};
};

/// The bytes that `table` can read in `state`, where all beyond ASCII are parts of UTF-8.
Expected expected_at(const Table& table, Table::State state);

/// Appends words such as `a letter, a digit or one of +-.`, to follow "allows".
void append_expected(std::string& out, const Expected& expected);

/// The character of UTF-8 text that has the byte at `offset`, in the form that `describe` takes.
/// An automaton reads bytes, so it can stop inside a character.
URIGRAM_NEVER_INLINE inline char32_t decoded_at(std::string_view text, std::size_t offset) {
  std::size_t lead = offset;
  while (lead > 0 && utf8::is_continuation(text[lead - 1])) --lead;
  const bool is_inside = lead > 0 && static_cast<unsigned char>(text[lead - 1]) >= 0x80 &&
                         utf8::decode(text.substr(lead - 1, offset - lead + 1)).size == 0;
  if (is_inside) offset = lead - 1;
  if (offset == text.size()) return found_end;
  const utf8::Character character = utf8::decode(text.substr(offset));
  return character.size != 0 ? character.code_point
                             : found_byte + static_cast<unsigned char>(text[offset]);
}

/// The same, with no call for the usual case.
inline char32_t found_at(std::string_view text, std::size_t offset) {
  const bool is_amid_ascii =
      offset > 0 && offset < text.size() && ((text[offset - 1] | text[offset]) & 0x80) == 0;
  return is_amid_ascii ? static_cast<char32_t>(text[offset]) : decoded_at(text, offset);
}

/// The error for a text that stops matching a grammar at `offset`. `citation` may be empty.
Error refusal(std::string_view text, std::size_t offset, std::string_view rule_name,
              std::string_view citation, const Expected& expected, bool is_utf8);

}  // namespace urigram

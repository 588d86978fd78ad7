#pragma once

// Most strings in a line of JSON are a few bytes long and need no escapes. A mispredicted branch on
// the length is their main cost, so they are copied and tested in one pass, a word at a time.

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string_view>

namespace urigram::testing {

constexpr std::uint64_t in_each_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

/// Not 0 if a byte is a control, DEL, not ASCII, or one that RFC 8259 section 7 escapes. Each term
/// sets the top bit of such a byte, and only such a byte carries into the next.
constexpr std::uint64_t unplain_bytes(std::uint64_t word) {
  constexpr std::uint64_t ones = in_each_byte(1);
  return (word | (word + ones) | (word - in_each_byte(' ')) | ((word ^ in_each_byte('"')) - ones) |
          ((word ^ in_each_byte('\\')) - ones)) &
         in_each_byte(0x80);
}

template <class Word>
std::uint64_t copy_word(std::string_view text, std::size_t at, char* out) {
  Word word = 0;
  std::memcpy(&word, text.data() + at, sizeof word);
  std::memcpy(out + at, &word, sizeof word);
  return word;
}

/// Copies `text` to `out`, and returns whether it is printable ASCII that needs no escapes.
URIGRAM_ALWAYS_INLINE inline bool copy_and_test_plain(std::string_view text, char* out) {
  const std::size_t size = text.size();
  // The pieces of a text overlap, so that none reaches past its end.
  if (size >= 8) {
    std::uint64_t unplain = unplain_bytes(copy_word<std::uint64_t>(text, size - 8, out));
    for (std::size_t at = 0; at < size - 8; at += 8) {
      unplain |= unplain_bytes(copy_word<std::uint64_t>(text, at, out));
    }
    return unplain == 0;
  }
  if (size >= 4) {
    return unplain_bytes(copy_word<std::uint32_t>(text, 0, out) << 32U |
                         copy_word<std::uint32_t>(text, size - 4, out)) == 0;
  }
  if (size == 0) return true;
  std::uint64_t word = in_each_byte(' ');
  for (const std::size_t at : {std::size_t{0}, size / 2, size - 1}) {
    word = word << 8U | copy_word<std::uint8_t>(text, at, out);
  }
  return unplain_bytes(word) == 0;
}

}  // namespace urigram::testing

#pragma once

// Decoding that needs no bounds check, since the text is a copy with zeros after it.

#include <array>
#include <bit>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "generated/characters.hpp"
#include "simd/search.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram::percent {

/// Text is copied this many bytes at a time, so what is read and written has as many to spare.
inline constexpr std::size_t run_chunk = 16;

/// Copies a run without escapes, with `plus` for each `+`, and returns the end of the copy.
inline char* copy_run(char* out, const char* begin, const char* end, char plus) noexcept {
  char* const out_end = out + (end - begin);
  do {
    std::array<char, run_chunk> chunk;
    std::memcpy(chunk.data(), begin, run_chunk);
    for (char& c : chunk) c = c == '+' ? plus : c;
    std::memcpy(out, chunk.data(), run_chunk);
    begin += run_chunk;
    out += run_chunk;
  } while (begin < end);
  return out_end;
}

/// The value of each hexadecimal digit, and more than any byte's for other characters.
inline constexpr auto hex_digit_values = [] {
  std::array<std::uint16_t, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    table[byte] =
        static_cast<std::uint16_t>(chars::hexdig.contains(c) ? ascii::hex_value(c) : 0x100);
  }
  return table;
}();

/// The byte that the escape at `percent_sign` stands for, or a greater number if that is a stray.
inline unsigned value_of_escape(const char* percent_sign) noexcept {
  return hex_digit_values[static_cast<unsigned char>(percent_sign[1])] * 16U +
         hex_digit_values[static_cast<unsigned char>(percent_sign[2])];
}

/// Decodes `padded`, a copy of `text`, to `out`, and returns the end. Each member of `syntax` that
/// starts no escape is left to `on_syntax(byte, out)`, which may write it and move `out` on.
///
/// The search is of `text`, since a vector load of bytes that were only just stored has to wait.
/// Escapes tend to come close together, so one search serves for all in a block.
template <class OnSyntax>
char* decode_padded(std::string_view text, const char* padded, char plus, const CharSet& syntax,
                    char* out, OnSyntax on_syntax) noexcept {
  const char* unread = padded;
  for (std::size_t block = 0; block < text.size(); block += mask_width) {
    // Text in most scripts is nearly all escapes, and there a search would skip nothing.
    if (block != 0 && unread >= padded + block) {
      for (; *unread == '%'; unread += escape_size) {
        const unsigned byte = value_of_escape(unread);
        if (byte > UINT8_MAX) break;
        *out++ = static_cast<char>(byte);
      }
      block = static_cast<std::size_t>(unread - padded);
    }
    for (auto marks = members_mask(text.substr(block), syntax); marks != 0; marks &= marks - 1) {
      const char* const mark = padded + block + std::countr_zero(marks);
      if (mark != unread) out = copy_run(out, unread, mark, plus);
      if (const unsigned byte = *mark == '%' ? value_of_escape(mark) : UINT_MAX;
          byte <= UINT8_MAX) {
        *out++ = static_cast<char>(byte);
        unread = mark + escape_size;
      } else {
        on_syntax(*mark, out);
        unread = mark + 1;
      }
    }
  }
  return copy_run(out, unread, padded + text.size(), plus);
}

}  // namespace urigram::percent

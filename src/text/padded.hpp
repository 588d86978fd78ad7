#pragma once

// Steps of decoding that need no bounds check, since the text is a copy with zeros after it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "generated/characters.hpp"
#include "text/ascii.hpp"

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

}  // namespace urigram::percent

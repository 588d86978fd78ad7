#pragma once

// Bytes as pairs of hexadecimal digits, for formats that hold only text.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "generated/characters.hpp"
#include "text/ascii.hpp"

namespace urigram {

inline std::string to_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size(), '0');
  char* digit = hex.data();
  for (const char byte : bytes) {
    *digit++ = ascii::hex_digit(static_cast<unsigned char>(byte) >> 4U);
    *digit++ = ascii::hex_digit(static_cast<unsigned char>(byte));
  }
  return hex;
}

inline std::optional<std::string> from_hex(std::string_view hex) {
  const auto is_digit = [](char c) { return chars::hexdig.contains(c); };
  if (hex.size() % 2 != 0 || !std::all_of(hex.begin(), hex.end(), is_digit)) return std::nullopt;
  std::string bytes(hex.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] =
        static_cast<char>(ascii::hex_value(hex[2 * i]) << 4U | ascii::hex_value(hex[2 * i + 1]));
  }
  return bytes;
}

}  // namespace urigram

#pragma once

// Punycode (RFC 3492), which ICU has but does not export, for labels that fit the DNS.

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "international/labels.hpp"

namespace urigram::punycode {

/// The characters of a label. So few of them cannot make the encoder overflow.
struct CodePoints {
  std::u32string_view str() const noexcept { return {values.data(), size}; }
  bool is_full() const noexcept { return size == values.size(); }

  std::array<char32_t, idna::max_label_size> values;
  std::size_t size = 0;
};

void append_encoded(std::string& out, const CodePoints& label);

/// False unless `text` is lower-case Punycode for a label that fits.
bool decode(std::string_view text, CodePoints& label) noexcept;

}  // namespace urigram::punycode

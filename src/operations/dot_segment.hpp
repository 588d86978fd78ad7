#pragma once

// The segments `.` and `..` (RFC 3986 section 3.3).

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "text/percent.hpp"

namespace urigram {

/// Resolving takes only `.` for a dot; normalizing decodes first, and so takes `%2E` too.
enum class Dots : std::uint8_t { literal, escaped_too };

struct DotSegment {
  /// 1 for ".", 2 for "..", and 0 for any other segment.
  std::size_t dots = 0;
  /// With the slash after it, if there is one.
  std::size_t size = 0;
};

/// The text need not be valid.
constexpr DotSegment leading_dot_segment(std::string_view text, Dots spelling) noexcept {
  std::size_t size = 0;
  for (std::size_t dots = 1; dots <= 2 && size < text.size(); ++dots) {
    if (text[size] == '.') {
      ++size;
    } else if (spelling == Dots::escaped_too && percent::starts_with_escape(text.substr(size)) &&
               percent::byte_of(&text[size]) == '.') {
      size += percent::escape_size;
    } else {
      break;
    }
    if (size == text.size()) return {dots, size};
    if (text[size] == '/') return {dots, size + 1};
  }
  return {};
}

constexpr bool is_dot_segment(std::string_view text, Dots spelling = Dots::escaped_too) noexcept {
  const DotSegment found = leading_dot_segment(text, spelling);
  return found.dots != 0 && found.size == text.size() && text.back() != '/';
}

}  // namespace urigram

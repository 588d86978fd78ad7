#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace urigram::cli {

inline constexpr std::size_t max_line_size = std::size_t{64} << 20U;

/// A line, an argument or a document.
struct Input {
  /// A `blank` line has only spaces and tabs. It is no input, but may be a part of a document.
  enum class Fault : std::uint8_t { none, blank, too_long, utf16, json_array };

  std::string_view text;
  /// Where it starts, counted from 1.
  std::uint64_t line = 0;
  /// Why it cannot be used.
  Fault fault = Fault::none;
};

}  // namespace urigram::cli

#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// A byte of a line of a file, or of an argument.
struct Location {
  /// It has passed through `printable`.
  std::string_view source;
  std::uint64_t line_number;
  std::string_view line;
  std::size_t offset;

  /// In a text of any number of lines, such as a document, that starts on `first_line`.
  static Location at_offset(std::string_view source, std::uint64_t first_line,
                            std::string_view text, std::size_t offset);
};

/// "source:line:column: message", where the column counts characters from 1.
void write_message(const Location& place, std::string_view message, Output& out);

/// As much of the line as the terminal has room for, with a caret and `advice` under the place.
void write_excerpt(const Location& place, std::string_view advice, Output& out);

}  // namespace urigram::cli

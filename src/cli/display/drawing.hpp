#pragma once

// What the diagrams of a reference and of a tree of rules are drawn with.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "cli/display/width.hpp"
#include "cli/io/output.hpp"

namespace urigram::cli {

/// Such as "╰─┬─╯". Its stem is at the column `(width - 1) / 2`.
inline std::string brace(std::size_t width) {
  if (width <= 2) return width == 1 ? "│" : "├╯";
  const std::size_t left = (width - 1) / 2 - 1;
  return "╰" + repeated("─", left) + "┬" + repeated("─", width - left - 3) + "╯";
}

/// One line of the drawing, written from left to right.
class Row {
 public:
  explicit Row(Output& out) : out_(out) {}

  void put(std::size_t column, Style style, std::string_view text) {
    draw(column, style, text, display_width(text));
  }
  /// For lines and dots, whose width need not be looked up.
  void draw(std::size_t column, Style style, std::string_view text, std::size_t width) {
    if (text.empty()) return;
    out_ << Spaces{column - std::min(column, end_)} << Styled{style, text};
    end_ = std::max(column, end_) + width;
  }
  void finish() { out_ << '\n'; }

 private:
  Output& out_;
  std::size_t end_ = 0;
};

}  // namespace urigram::cli

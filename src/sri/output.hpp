#pragma once

#include <cstddef>
#include <string_view>

#include "ast/text_buffer.hpp"
#include "syntax/scan.hpp"

namespace urigram::sri {

/// A document as it is written, compact or indented.
class Output : public ast::TextBuffer {
 public:
  explicit Output(bool indent) noexcept : indent_(indent) {}

  /// Writes `text` with `escape(c)` in place of each member of `special`.
  template <class Escape>
  void write_escaped(std::string_view text, const CharSet& special, Escape escape) {
    for (std::size_t at = 0; (at = find_first_in(text, special)) != text.size();) {
      write(text.substr(0, at), escape(text[at]));
      text.remove_prefix(at + 1);
    }
    write(text);
  }

  bool is_indented() const noexcept { return indent_; }
  void deeper() noexcept { ++depth_; }
  void shallower() noexcept { --depth_; }

  /// Does nothing in a compact document.
  void new_line() {
    if (indent_) start_line();
  }

 private:
  [[gnu::noinline]] void start_line() {
    write("\n");
    for (std::size_t i = 0; i < depth_; ++i) write("  ");
  }

  std::size_t depth_ = 0;
  bool indent_;
};

}  // namespace urigram::sri

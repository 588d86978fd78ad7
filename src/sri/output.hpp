#pragma once

#include <urigram/portability.h>

#include <cstddef>

#include "text/text_buffer.hpp"

namespace urigram::sri {

/// A document as it is written, compact or indented.
class Output : public TextBuffer {
 public:
  explicit Output(bool indent) noexcept : indent_(indent) {}

  bool is_indented() const noexcept { return indent_; }
  void deeper() noexcept { ++depth_; }
  void shallower() noexcept { --depth_; }

  /// Does nothing in a compact document.
  void new_line() {
    if (indent_) start_line();
  }

 private:
  URIGRAM_NEVER_INLINE void start_line() {
    write("\n");
    for (std::size_t i = 0; i < depth_; ++i) write("  ");
  }

  std::size_t depth_ = 0;
  bool indent_;
};

}  // namespace urigram::sri

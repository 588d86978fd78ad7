#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "syntax/scan.hpp"

namespace urigram::sri {

/// A document as it is written. It is made of many short pieces, which `std::string::append` would
/// each pay a call for.
class Output {
 public:
  explicit Output(bool indent) : indent_(indent) {}

  [[gnu::always_inline]] void write(std::string_view piece) {
    if (piece.size() > text_.size() - size_) grow(piece.size());
    std::memcpy(text_.data() + size_, piece.data(), piece.size());
    size_ += piece.size();
  }

  /// Writes `text` with `escape(c)` in place of each member of `special`.
  template <class Escape>
  void write_escaped(std::string_view text, const CharSet& special, Escape escape) {
    for (std::size_t at = 0; (at = find_first_in(text, special)) != text.size();) {
      write(text.substr(0, at));
      write(escape(text[at]));
      text.remove_prefix(at + 1);
    }
    write(text);
  }

  bool is_indented() const noexcept { return indent_; }
  void deeper() noexcept { ++depth_; }
  void shallower() noexcept { --depth_; }

  /// Does nothing in a compact document.
  void new_line() {
    if (!indent_) return;
    write("\n");
    for (std::size_t i = 0; i < depth_; ++i) write("  ");
  }

  std::string take() && {
    text_.erase(size_);
    return std::move(text_);
  }

 private:
  static constexpr std::size_t usual_size = 255;

  [[gnu::noinline]] void grow(std::size_t more) { text_.resize(std::max(2 * size_, size_ + more)); }

  std::string text_ = std::string(usual_size, '\0');
  std::size_t size_ = 0;
  std::size_t depth_ = 0;
  bool indent_;
};

}  // namespace urigram::sri

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace urigram::ast {

/// Collects a text from many short pieces, for each of which `std::string` would make a call. Text
/// of the usual size stays on the stack until it is taken, and is then allocated once.
class TextBuffer {
 public:
  TextBuffer() noexcept {
    begin_ = end_ = small_.data();
    limit_ = begin_ + small_.size();
  }
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;

  std::size_t size() const noexcept { return static_cast<std::size_t>(end_ - begin_); }
  std::string_view view() const noexcept { return {begin_, size()}; }
  std::span<char> bytes() noexcept { return {begin_, size()}; }

  template <class... Pieces>
  [[gnu::always_inline]] void write(const Pieces&... pieces) {
    char* end = room((std::string_view(pieces).size() + ...));
    ((end = copy(pieces, end)), ...);
    end_ = end;
  }

  /// Where up to `more` bytes may be written. `end_at` then adds them to the text.
  [[gnu::always_inline]] char* room(std::size_t more) {
    if (more > static_cast<std::size_t>(limit_ - end_)) grow(more);
    return end_;
  }
  void end_at(char* end) noexcept { end_ = end; }

  void insert(std::size_t offset, std::string_view piece) {
    write(piece);
    std::rotate(begin_ + offset, end_ - piece.size(), end_);
  }

  std::string take() && {
    if (large_.empty()) return std::string(view());
    large_.resize(size());
    return std::move(large_);
  }

 private:
  [[gnu::always_inline]] static char* copy(std::string_view piece, char* to) noexcept {
    return std::copy(piece.begin(), piece.end(), to);
  }

  [[gnu::noinline]] void grow(std::size_t more) {
    const std::size_t used = size();
    if (large_.empty()) large_ = view();
    large_.resize(std::max(2 * used, used + more));
    begin_ = large_.data();
    end_ = begin_ + used;
    limit_ = begin_ + large_.size();
  }

  std::array<char, 1024> small_;
  std::string large_;
  char* begin_;
  char* end_;
  char* limit_;
};

}  // namespace urigram::ast

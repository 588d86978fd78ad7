#pragma once

#include <urigram/portability.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "simd/search.hpp"
#include "text/percent.hpp"

namespace urigram {

/// Not `string_view::copy`, which g++ stops inlining in a large unit, however small the piece.
URIGRAM_ALWAYS_INLINE inline char* copy_piece(char* to, std::string_view piece) noexcept {
  if (!piece.empty()) std::memcpy(to, piece.data(), piece.size());
  return to + piece.size();
}

/// Copies the pieces one after another, and returns their end.
template <class... Pieces>
URIGRAM_ALWAYS_INLINE inline char* copy_pieces(char* to, const Pieces&... pieces) noexcept {
  ((to = copy_piece(to, pieces)), ...);
  return to;
}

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
  URIGRAM_ALWAYS_INLINE void write(const Pieces&... pieces) {
    end_ = copy_pieces(room((std::string_view(pieces).size() + ...)), pieces...);
  }

  /// Writes `text` with `escape(c)` in place of each member of `special`.
  template <class Escape>
  void write_escaped(std::string_view text, const CharSet& special, Escape escape) {
    for (std::size_t at = 0; (at = find_first_in(text, special)) != text.size();) {
      write(text.substr(0, at), escape(text[at]));
      text.remove_prefix(at + 1);
    }
    write(text);
  }

  /// Writes `text` with a percent-escape for each byte that is not `kept`.
  void write_encoded(std::string_view text, const percent::Kept& kept) {
    const bool surely_fits =
        percent::most_escaped_size(text) <= static_cast<std::size_t>(limit_ - end_);
    end_ = percent::write_escaped(room(surely_fits ? 0 : percent::escaped_size(text, kept)), text,
                                  kept);
  }

  void write_encoded(std::string_view text, const CharSet& kept) {
    // A short word is written before a vector search could start.
    constexpr std::size_t longest_word = 15;
    if (text.size() > longest_word) return write_encoded(text, percent::Kept(kept));
    char* out = room(percent::escape_size * longest_word);
    for (const char c : text) {
      if (kept.contains(c)) {
        *out++ = c;
      } else {
        out = percent::write_escape(out, c);
      }
    }
    end_ = out;
  }

  /// Where up to `more` bytes may be written. `end_at` then adds them to the text.
  URIGRAM_ALWAYS_INLINE char* room(std::size_t more) {
    if (more > static_cast<std::size_t>(limit_ - end_)) [[unlikely]]
      grow(more);
    return end_;
  }
  void end_at(char* end) noexcept { end_ = end; }
  void truncate(std::size_t size) noexcept { end_ = begin_ + size; }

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
  URIGRAM_NEVER_INLINE void grow(std::size_t more) {
    const std::size_t used = size();
    if (large_.empty()) large_ = view();
    large_.resize(std::max(2 * used, used + more));
    begin_ = large_.data();
    end_ = begin_ + used;
    limit_ = begin_ + large_.size();
  }

  std::array<char, 2048> small_;
  std::string large_;
  char* begin_;
  char* end_;
  char* limit_;
};

}  // namespace urigram

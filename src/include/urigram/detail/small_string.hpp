#pragma once

// The text of a `Reference`. A `std::string` would allocate for nearly every link, which takes as
// long as parsing it, and would fill its memory before each result is written there.

#include <urigram/portability.h>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <new>
#include <string_view>
#include <type_traits>
#include <utility>

namespace urigram::detail {

/// Moves `Size` to `Size * (Gaps + 1)` bytes as chunks that are spread evenly, and may overlap.
template <std::size_t Size, std::size_t Gaps>
URIGRAM_ALWAYS_INLINE inline void move_chunks(char* to, const char* from,
                                              std::size_t size) noexcept {
  const std::size_t last = size - Size;
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    char chunks[Gaps + 1][Size];
    (std::memcpy(chunks[I], from + last * I / Gaps, Size), ...);
    (std::memcpy(to + last * I / Gaps, chunks[I], Size), ...);
  }
  (std::make_index_sequence<Gaps + 1>());
}

/// As `memmove`, which on links of the usual sizes often mispredicts a branch on the size. Text
/// that is about to be read again is better copied by `memcpy`: a load must wait for overlapping
/// stores.
inline void move_text(char* to, std::string_view text) noexcept {
  const char* from = text.data();
  const std::size_t size = text.size();
  // Or else g++ warns of small arrays in the branches for long texts.
  URIGRAM_FORGET(from);
  URIGRAM_FORGET(to);
  if (size >= 16 && size <= 144) return move_chunks<16, 8>(to, from, size);
  if (size > 144) {
    std::memmove(to, from, size);
  } else if (size >= 4) {
    move_chunks<4, 4>(to, from, size);
  } else if (size != 0) {
    move_chunks<1, 2>(to, from, size);
  }
}

/// Text with a NUL after it. What throws changes nothing.
class SmallString {
 public:
  /// What fits inside the object. About 97% of links do.
  static constexpr std::size_t small_capacity = 127;

  constexpr SmallString() noexcept {
    // A constant, such as a global `Reference`, must have every byte set.
    if (std::is_constant_evaluated()) std::fill_n(small_, sizeof small_, '\0');
    small_[0] = '\0';
  }
  explicit SmallString(std::string_view text) { assign(text); }
  SmallString(const SmallString& other) { assign(other.view()); }
  SmallString& operator=(const SmallString& other) {
    if (&other != this) assign(other.view());
    return *this;
  }
  /// After these two, `other` needs an `end_at(0)` before it is read.
  SmallString(SmallString&& other) noexcept { *this = std::move(other); }
  SmallString& operator=(SmallString&& other) noexcept {
    if (other.is_small()) {
      fill(other.view());
    } else if (&other != this) {
      adopt(std::exchange(other.data_, other.small_),
            std::exchange(other.capacity_, small_capacity));
      size_ = std::exchange(other.size_, 0);
    }
    return *this;
  }
  ~SmallString() { release(); }

  std::string_view view() const noexcept { return {data_, size_}; }
  char* data() noexcept { return data_; }
  const char* data() const noexcept { return data_; }
  std::size_t size() const noexcept { return size_; }
  std::size_t capacity() const noexcept { return capacity_; }

  /// Makes the first `size` bytes at `data()` the text. They must be within the capacity.
  void end_at(std::size_t size) noexcept {
    // No sanitizer sees a write that leaves `small_` but stays inside the reference.
    assert(size <= capacity_);
    data_[size_ = size] = '\0';
  }

  /// Keeps the text.
  void reserve(std::size_t size) {
    if (size > capacity_) reallocate(size, view());
  }

  /// Makes the `removed` bytes at `offset` into `added` bytes, for the caller to write, and returns
  /// their start. The result must be within the capacity.
  char* open(std::size_t offset, std::size_t removed, std::size_t added) noexcept {
    char* const gap = data_ + offset;
    if (added != removed) {
      move_text(gap + added, {gap + removed, size_ - offset - removed});
      end_at(size_ - removed + added);
    }
    return gap;
  }

  /// `text` may lie in this one.
  void assign(std::string_view text) {
    if (text.size() > capacity_) return reallocate(text.size(), text);
    fill(text);
  }

  /// No piece may lie in this text.
  template <std::same_as<std::string_view>... Pieces>
  void assign_joined(Pieces... pieces) {
    reserve((pieces.size() + ...));
    std::size_t size = 0;
    ((move_text(data_ + size, pieces), size += pieces.size()), ...);
    end_at(size);
  }

 private:
  bool is_small() const noexcept { return capacity_ == small_capacity; }
  void fill(std::string_view text) noexcept {
    move_text(data_, text);
    end_at(text.size());
  }
  void release() noexcept {
    if (!is_small()) ::operator delete(data_);
  }
  void adopt(char* memory, std::size_t capacity) noexcept {
    release();
    data_ = memory;
    capacity_ = capacity;
  }
  /// Puts `text` in new memory with room for `size` bytes.
  URIGRAM_API void reallocate(std::size_t size, std::string_view text);

  char* data_ = small_;
  std::size_t size_ = 0;
  std::size_t capacity_ = small_capacity;
  char small_[small_capacity + 1];
};

}  // namespace urigram::detail

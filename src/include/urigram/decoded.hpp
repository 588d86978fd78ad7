#pragma once

#include <urigram/export.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <iterator>
#include <string>
#include <string_view>

namespace urigram {

/// Whether `+` is itself (RFC 3986) or a space, as in HTML forms.
enum class Plus : std::uint8_t { literal, space };

/// Text with escapes, seen as the bytes that it stands for. It is decoded as it is read, so only
/// `str()` allocates.
class URIGRAM_API Decoded {
 public:
  class iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = char;

    iterator() = default;

    char operator*() const noexcept {
      if (*at_ == '%') return escaped_byte(at_);
      return *at_ == '+' && plus_ == Plus::space ? ' ' : *at_;
    }
    iterator& operator++() noexcept {
      at_ += *at_ == '%' ? 3 : 1;
      return *this;
    }
    iterator operator++(int) noexcept {
      const iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const iterator& a, const iterator& b) noexcept { return a.at_ == b.at_; }

   private:
    friend Decoded;
    iterator(const char* at, Plus plus) noexcept : at_(at), plus_(plus) {}

    const char* at_ = nullptr;
    Plus plus_ = Plus::literal;
  };

  Decoded() = default;

  iterator begin() const noexcept { return {raw_.data(), plus_}; }
  iterator end() const noexcept { return {raw_.data() + raw_.size(), plus_}; }
  bool empty() const noexcept { return raw_.empty(); }
  std::size_t size() const noexcept {
    return raw_.size() - 2 * static_cast<std::size_t>(std::count(raw_.begin(), raw_.end(), '%'));
  }

  /// As written, with its escapes.
  std::string_view raw() const noexcept { return raw_; }

  void append_to(std::string& out) const;
  std::string str() const {
    std::string text;
    append_to(text);
    return text;
  }

  friend bool operator==(const Decoded& a, const Decoded& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
  friend bool operator==(const Decoded& a, std::string_view b) noexcept {
    return a.raw_.size() >= b.size() && std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  // Only these know that every `%` in their text starts an escape.
  friend class View;
  template <class, char>
  friend class Delimited;
  friend class Parameter;
  friend class Reference;

  explicit Decoded(std::string_view raw, Plus plus = Plus::literal) noexcept
      : raw_(raw), plus_(plus) {}

  static char escaped_byte(const char* escape) noexcept;

  std::string_view raw_;
  Plus plus_ = Plus::literal;
};

URIGRAM_API std::ostream& operator<<(std::ostream& out, const Decoded& text);

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <iterator>
#include <string>
#include <string_view>
#include <urigram/detail/address.hpp>

namespace urigram {

/// Whether `+` is itself (RFC 3986) or a space, as in HTML forms.
enum class Plus : std::uint8_t { literal, space };

namespace detail {
/// The byte that the three characters at `escape` stand for.
constexpr char byte_of(const char* escape) noexcept {
  return static_cast<char>(hex_value(escape[1]) << 4U | hex_value(escape[2]));
}
}  // namespace detail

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

    constexpr char operator*() const noexcept {
      if (*at_ == '%') return detail::byte_of(at_);
      return *at_ == '+' && plus_ == Plus::space ? ' ' : *at_;
    }
    constexpr iterator& operator++() noexcept {
      at_ += *at_ == '%' ? 3 : 1;
      return *this;
    }
    constexpr iterator operator++(int) noexcept {
      const iterator before = *this;
      ++*this;
      return before;
    }
    friend constexpr bool operator==(const iterator& a, const iterator& b) noexcept {
      return a.at_ == b.at_;
    }

   private:
    friend Decoded;
    constexpr iterator(const char* at, Plus plus) noexcept : at_(at), plus_(plus) {}

    const char* at_ = nullptr;
    Plus plus_ = Plus::literal;
  };

  Decoded() = default;

  constexpr iterator begin() const noexcept { return {raw_.data(), plus_}; }
  constexpr iterator end() const noexcept { return {raw_.data() + raw_.size(), plus_}; }
  constexpr bool empty() const noexcept { return raw_.empty(); }
  constexpr std::size_t size() const noexcept {
    return raw_.size() - 2 * static_cast<std::size_t>(std::count(raw_.begin(), raw_.end(), '%'));
  }

  /// As written, with its escapes.
  constexpr std::string_view raw() const noexcept { return raw_; }
  constexpr Plus plus() const noexcept { return plus_; }

  void append_to(std::string& out) const;
  std::string str() const {
    std::string text;
    append_to(text);
    return text;
  }

  friend constexpr bool operator==(const Decoded& a, const Decoded& b) noexcept {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
  friend constexpr bool operator==(const Decoded& a, std::string_view b) noexcept {
    return a.raw_.size() >= b.size() && std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
  /// The order of the decoded bytes, as `std::string` has it.
  friend constexpr std::strong_ordering operator<=>(const Decoded& a, const Decoded& b) noexcept {
    return a.compare(b);
  }
  friend constexpr std::strong_ordering operator<=>(const Decoded& a, std::string_view b) noexcept {
    return a.compare(b);
  }

 private:
  // Only these know that every `%` in their text starts an escape.
  friend class View;
  template <class, char>
  friend class Delimited;
  friend class Parameter;
  friend class Reference;

  constexpr explicit Decoded(std::string_view raw, Plus plus = Plus::literal) noexcept
      : raw_(raw), plus_(plus) {}

  template <class Bytes>
  constexpr std::strong_ordering compare(const Bytes& other) const noexcept {
    const auto [ours, theirs] = std::mismatch(begin(), end(), other.begin(), other.end());
    if (ours == end() || theirs == other.end()) return (ours != end()) <=> (theirs != other.end());
    return static_cast<unsigned char>(*ours) <=> static_cast<unsigned char>(*theirs);
  }

  std::string_view raw_;
  Plus plus_ = Plus::literal;
};

URIGRAM_API std::ostream& operator<<(std::ostream& out, const Decoded& text);

/// What `std::hash` gives: a hash of the decoded bytes, under the key of this process.
URIGRAM_API std::size_t hash_decoded(const Decoded& text) noexcept;

}  // namespace urigram

template <>
struct std::hash<urigram::Decoded> {
  std::size_t operator()(const urigram::Decoded& key) const noexcept {
    return urigram::hash_decoded(key);
  }
};

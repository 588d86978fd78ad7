#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>
#include <urigram/decoded.hpp>

namespace urigram {

/// A `key` or a `key=value` in a query.
class Parameter {
 public:
  Parameter() = default;

  /// As written, with their escapes.
  constexpr std::string_view str() const noexcept { return text_; }
  constexpr std::string_view key() const noexcept { return {text_.data(), key_size_}; }
  constexpr std::optional<std::string_view> value() const noexcept {
    return has_value() ? std::optional(text_.substr(key_size_ + 1)) : std::nullopt;
  }

  constexpr bool has_value() const noexcept { return key_size_ != text_.size(); }

  constexpr Decoded decoded_key(Plus plus = Plus::literal) const noexcept {
    return Decoded(key(), plus);
  }
  constexpr std::optional<Decoded> decoded_value(Plus plus = Plus::literal) const noexcept {
    return has_value() ? std::optional(Decoded(*value(), plus)) : std::nullopt;
  }

 private:
  template <class, char>
  friend class Delimited;

  constexpr explicit Parameter(std::string_view text) noexcept
      : text_(text), key_size_(std::min(text.find('='), text.size())) {}

  std::string_view text_;
  std::size_t key_size_ = 0;
};

/// The items between the delimiters of a path or a query, found as they are read; empty text has
/// none. It allocates nothing. The range and its iterators last as long as the text is unchanged.
template <class Item, char Delimiter>
class Delimited {
 public:
  class iterator {
   public:
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using reference = Item;
    struct pointer {
      Item item;
      constexpr const Item* operator->() const noexcept { return &item; }
    };

    iterator() = default;

    constexpr Item operator*() const noexcept { return Item(raw()); }
    constexpr pointer operator->() const noexcept { return {**this}; }
    constexpr std::string_view raw() const noexcept {
      return {text_.data() + begin_, end_ - begin_};
    }

    constexpr iterator& operator++() noexcept { return *this = iterator(text_, end_ + 1); }
    constexpr iterator& operator--() noexcept {
      end_ = begin_ - 1;
      begin_ = text_.substr(0, end_).rfind(Delimiter) + 1;
      return *this;
    }
    constexpr iterator operator++(int) noexcept {
      const iterator before = *this;
      ++*this;
      return before;
    }
    constexpr iterator operator--(int) noexcept {
      const iterator before = *this;
      --*this;
      return before;
    }
    friend constexpr bool operator==(const iterator& a, const iterator& b) noexcept {
      return a.begin_ == b.begin_;
    }

   private:
    friend Delimited;
    constexpr iterator(std::string_view text, std::size_t begin) noexcept
        : text_(text), begin_(begin), end_(std::min(text.find(Delimiter, begin), text.size())) {}

    std::string_view text_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
  };

  Delimited() = default;

  constexpr iterator begin() const noexcept { return empty() ? end() : iterator(text_, 0); }
  constexpr iterator end() const noexcept { return {text_, text_.size() + 1}; }
  constexpr auto rbegin() const noexcept { return std::reverse_iterator(end()); }
  constexpr auto rend() const noexcept { return std::reverse_iterator(begin()); }

  constexpr bool empty() const noexcept { return text_.empty(); }
  constexpr std::size_t size() const noexcept {
    const auto delimiters = std::count(text_.begin(), text_.end(), Delimiter);
    return empty() ? 0 : static_cast<std::size_t>(delimiters) + 1;
  }

  /// An empty item if the range is empty.
  constexpr Item front() const noexcept { return *iterator(text_, 0); }
  constexpr Item back() const noexcept { return *--end(); }

  // These look for a segment, or the key of a parameter, that decodes to `name`.

  constexpr iterator find(std::string_view name, Plus plus = Plus::literal) const noexcept {
    return find(begin(), name, plus);
  }
  constexpr iterator find(iterator from, std::string_view name,
                          Plus plus = Plus::literal) const noexcept {
    const iterator last = end();
    while (from != last && name_at(from, plus) != name) ++from;
    return from;
  }
  constexpr bool contains(std::string_view name, Plus plus = Plus::literal) const noexcept {
    return find(name, plus) != end();
  }
  constexpr std::size_t count(std::string_view name, Plus plus = Plus::literal) const noexcept {
    std::size_t found = 0;
    for (iterator at = find(name, plus); at != end(); at = find(++at, name, plus)) ++found;
    return found;
  }
  constexpr std::optional<std::size_t> index_of(std::string_view name,
                                                Plus plus = Plus::literal) const noexcept {
    const iterator at = find(name, plus);
    if (at == end()) return std::nullopt;
    return static_cast<std::size_t>(std::distance(begin(), at));
  }

 private:
  friend class View;

  constexpr explicit Delimited(std::string_view text) noexcept : text_(text) {}

  static constexpr Decoded name_at(const iterator& at, Plus plus) noexcept {
    if constexpr (std::is_same_v<Item, Parameter>) {
      return at->decoded_key(plus);
    } else {
      return Decoded(at.raw(), plus);
    }
  }

  std::string_view text_;
};

using Segments = Delimited<std::string_view, '/'>;
using DecodedSegments = Delimited<Decoded, '/'>;
using Parameters = Delimited<Parameter, '&'>;

}  // namespace urigram

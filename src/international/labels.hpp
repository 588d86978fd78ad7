#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "text/ascii.hpp"

namespace urigram::idna {

/// In ASCII (RFC 1035 section 2.3.4).
inline constexpr std::size_t max_label_size = 63;

/// In bytes. No name that fits the DNS needs more, unless it is padded with ignored characters.
inline constexpr std::size_t max_name_size = 4096;

inline constexpr std::string_view ace_prefix = "xn--";

constexpr bool has_ace_prefix(std::string_view label) noexcept {
  return ascii::equal_ignoring_case(label.substr(0, ace_prefix.size()), ace_prefix);
}

/// The size of the dot that `text` starts with, or 0. There are four (UTS #46 section 2.3).
constexpr std::size_t dot_size(std::string_view text) noexcept {
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80)
    return text.starts_with('.') ? 1 : 0;
  for (const std::string_view dot : {"\u3002", "\uFF0E", "\uFF61"}) {
    if (text.starts_with(dot)) return dot.size();
  }
  return 0;
}

/// Steps through the labels of a name, empty ones too.
class Labels {
 public:
  constexpr explicit Labels(std::string_view name) noexcept : name_(name) {}

  /// Moves to the first label, then to each other; false after the last.
  constexpr bool next() noexcept {
    if (next_begin_ > name_.size()) return false;
    std::size_t end = begin_ = next_begin_;
    std::size_t dot = 0;
    for (; end < name_.size(); ++end) {
      // Most bytes are letters, which lie between the ASCII dot and the first bytes of the others.
      const auto byte = static_cast<unsigned char>(name_[end]);
      if ((byte <= '.' || byte >= 0xE3) && (dot = dot_size(name_.substr(end))) != 0) break;
    }
    end_ = end;
    next_begin_ = end + std::max<std::size_t>(dot, 1);
    return true;
  }

  constexpr std::string_view label() const noexcept { return name_.substr(begin_, end_ - begin_); }
  constexpr std::size_t offset() const noexcept { return begin_; }
  constexpr bool is_last() const noexcept { return end_ == name_.size(); }
  /// The dot after the label, as it is written.
  constexpr std::string_view dot() const noexcept { return name_.substr(end_, next_begin_ - end_); }

 private:
  std::string_view name_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t next_begin_ = 0;
};

}  // namespace urigram::idna

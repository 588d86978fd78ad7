#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <urigram/content.hpp>
#include <urigram/parse.hpp>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>

#include "generated/scheme_traits.hpp"
#include "operations/spans.hpp"
#include "simd/char_set.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram::editing {

/// A place in a reference that text is written for: a component, a segment, a key or a value.
struct Slot {
  Component component;
  /// What escaped text must match.
  Production production;
  /// What plain text keeps unescaped.
  const CharSet* kept;
  /// What the production allows, but would end the slot.
  std::string_view delimiters = {};
  /// What form text keeps unescaped; null where `+` never means a space.
  const CharSet* kept_in_form = nullptr;
};

/// The built-in schemes whose profiles want more escaped than RFC 3986 does, such as mailto.
inline constexpr auto strict_schemes = [] {
  constexpr auto is_strict = [](const SchemeTraits& scheme) {
    return !(scheme.userinfo.in_item.empty() && scheme.path.in_item.empty() &&
             scheme.query.in_item.empty() && scheme.fragment.in_item.empty());
  };
  constexpr auto count =
      std::count_if(std::begin(built_in_schemes), std::end(built_in_schemes), is_strict);
  std::array<SchemeTraits, static_cast<std::size_t>(count)> strict{};
  std::copy_if(std::begin(built_in_schemes), std::end(built_in_schemes), strict.begin(), is_strict);
  return strict;
}();

/// The new text of an edit, finished before the reference is touched. That is why a failed edit
/// changes nothing, and why its argument may lie in the reference. Only long text allocates.
class Patch {
 public:
  Patch() noexcept { data_ = small_.data(); }
  /// For text that goes into `target`, whose scheme may want more escaped than RFC 3986 does.
  explicit Patch(const Reference& target) noexcept : Patch() {
    for (const SchemeTraits& scheme : strict_schemes) {
      if (has_scheme(target, scheme.defaults.name)) strict_ = &scheme;
    }
  }
  Patch(const Patch&) = delete;
  Patch& operator=(const Patch&) = delete;

  std::string_view str() const noexcept { return {data_, size_}; }
  std::size_t size() const noexcept { return size_; }

  void append(char c) {
    *room_for(1) = c;
    ++size_;
  }
  void append(std::string_view text) {
    std::copy(text.begin(), text.end(), room_for(text.size()));
    size_ += text.size();
  }

  /// Escapes plain text, and checks escaped text.
  Status append(Content content, const Slot& slot) {
    if (strict_ != nullptr) return append_strictly(content, slot);
    if (content.kind() != Content::Kind::plain) return append_by_kind(content, slot);
    append_plain(content.text(), *slot.kept);
    return {};
  }

  /// These escape all that is not `kept`.
  void append_plain(std::string_view text, const CharSet& kept) {
    text.size() > longest_word ? append_keeping(text, kept) : append_word(text, kept);
  }
  void append_keeping(std::string_view text, const percent::Kept& kept);

  /// For text that is taken as it is if it matches.
  Status append_checked(std::string_view text, Production production) {
    append(text);
    return check(text, production);
  }

  /// Also takes an IP literal, or an IPv6 address that lacks its brackets.
  Status append_host(Content host);

 private:
  char* room_for(std::size_t more) {
    if (more > capacity_ - size_) grow(more);
    return data_ + size_;
  }
  void grow(std::size_t more);

  /// Most arguments are a short word, which is written before a vector search could start.
  static constexpr std::size_t longest_word = 15;
  void append_word(std::string_view word, const CharSet& kept) {
    char* out = room_for(percent::escape_size * longest_word);
    for (const char c : word) {
      if (kept.contains(c)) {
        *out++ = c;
      } else {
        out = percent::write_escape(out, c);
      }
    }
    size_ = static_cast<std::size_t>(out - data_);
  }

  Status append_strictly(Content content, const Slot& slot);
  Status append_by_kind(Content content, const Slot& slot);
  Status append_form(std::string_view text, const Slot& slot);
  Status append_escaped(std::string_view text, const Slot& slot);

  const SchemeTraits* strict_ = nullptr;
  std::array<char, 1024> small_;
  std::string large_;
  char* data_;
  std::size_t size_ = 0;
  std::size_t capacity_ = sizeof small_;
};

}  // namespace urigram::editing

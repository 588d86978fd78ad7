#pragma once

// Most references are normal already and have no dot segments. These vector searches find that out,
// as Unicode's quick check does for NFC, so that the full algorithms seldom run.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/view.hpp>

#include "simd/char_set.hpp"
#include "simd/dispatch.hpp"

namespace urigram {

/// What a valid text holds that normalizing may change. A flag that is set means "maybe".
struct QuickCheck {
  enum Flag : std::uint8_t {
    /// An escape of a byte beyond ASCII.
    non_ascii_escapes = 1,
    /// An escape in lower case, or of an unreserved character.
    abnormal_escapes = 2,
    non_ascii = 4,
    /// An upper-case letter among the first `head_size` bytes.
    upper_case_head = 8,
    /// A dot after a slash.
    dots = 16,
  };

  bool has_any(unsigned wanted) const noexcept { return (flags & wanted) != 0; }
  void set_if(bool found, Flag flag) noexcept { flags |= found ? unsigned{flag} : 0U; }
  void clear(Flag flag) noexcept { flags &= ~unsigned{flag}; }

  unsigned flags = 0;
};

URIGRAM_KERNEL(QuickCheck quick_check(std::string_view text, std::size_t head_size) noexcept)
URIGRAM_KERNEL(std::size_t find_last_dot_candidate(std::string_view path) noexcept)

inline std::size_t scalar::find_last_dot_candidate(std::string_view path) noexcept {
  for (std::size_t i = path.size(); i-- > 1;) {
    if (path[i - 1] == '/' && (path[i] == '.' || path[i] == '%')) return i;
  }
  return 0;
}

inline QuickCheck quick_check(std::string_view text, std::size_t head_size) noexcept {
  return URIGRAM_DISPATCH(quick_check)(text, head_size);
}

/// Whether valid text holds a character that an IRI in normal form would have escaped.
bool has_unseen_character(std::string_view text) noexcept;

/// The index of the last `.` or `%` that follows a slash in `path`, or 0.
inline std::size_t find_last_dot_candidate(std::string_view path) noexcept {
  // Where dot segments are many, the next is nearer than a vector is worth.
  const std::size_t tail = path.size() - std::min<std::size_t>(path.size(), 6);
  const std::size_t found = scalar::find_last_dot_candidate(path.substr(tail));
  return found != 0 ? tail + found : URIGRAM_DISPATCH(find_last_dot_candidate)(path);
}

URIGRAM_KERNEL(bool has_leading_dot_or(const CharSet& others, std::string_view path) noexcept)

inline bool scalar::has_leading_dot_or(const CharSet& others, std::string_view path) noexcept {
  char before = '/';
  for (const char c : path) {
    if (others.contains(c) || (c == '.' && before == '/')) return true;
    before = c;
  }
  return false;
}

/// Whether a segment of `path` starts with a dot, or it holds any of `others`.
inline bool has_leading_dot_or(const CharSet& others, std::string_view path) noexcept {
  constexpr std::size_t worth_a_vector = 4;
  if (path.size() < worth_a_vector) return scalar::has_leading_dot_or(others, path);
  return URIGRAM_DISPATCH(has_leading_dot_or)(others, path);
}

/// Without one, it has no dot segment as RFC 3986 section 5.2.4 spells them.
inline bool has_leading_dot(std::string_view path) noexcept {
  static constexpr CharSet nothing;
  return has_leading_dot_or(nothing, path);
}

/// Most results of resolving are a prefix of the base followed by a suffix of the reference.
struct SplicePoint {
  /// The size of the base's prefix; 0 if the target needs the full algorithm.
  std::uint32_t inherited = 0;
  /// The size of what the suffix leaves out: a leading "./" or "../../".
  std::uint32_t skipped = 0;
};

URIGRAM_KERNEL(SplicePoint find_splice_point(const View& base, const View& reference) noexcept)

/// For a base with a scheme, and a reference with no scheme but with an authority or a path.
inline SplicePoint find_splice_point(const View& base, const View& reference) noexcept {
  return URIGRAM_DISPATCH(find_splice_point)(base, reference);
}

}  // namespace urigram

#pragma once

// Most references are normal already and have no dot segments. These searches say so quickly.

#include <cstddef>
#include <string_view>

namespace urigram {

/// What a text holds that normalizing may change.
struct Survey {
  bool escapes = false;
  bool non_ascii = false;
  /// An upper-case letter among the first `head_size` bytes.
  bool upper_case_head = false;
  /// A dot after a slash.
  bool dots = false;
};

Survey survey(std::string_view text, std::size_t head_size) noexcept;

/// The index of the last `.` or `%` that follows a slash in `path`, or 0.
std::size_t find_last_dot_candidate(std::string_view path) noexcept;

}  // namespace urigram

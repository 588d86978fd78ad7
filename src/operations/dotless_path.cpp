#include "operations/dotless_path.hpp"

#include <utility>

#include "operations/layout.hpp"
#include "operations/quick_check.hpp"

namespace urigram {
namespace {

// Here a segment includes the slash after it, and so the root is the segment "/".

/// Steps 2A and 2D: at the start of a rootless path, dot segments cancel nothing.
void drop_leading_dot_segments(std::string_view& text, Dots spelling) noexcept {
  while (const std::size_t size = leading_dot_segment(text, spelling).size) {
    text.remove_prefix(size);
  }
}

/// The last dot segment of a text, and all that follows it.
struct Ending {
  DotSegment dot_segment;
  std::string_view run;
};

Ending ending_of(std::string_view text, Dots spelling) noexcept {
  for (std::size_t start = text.size(); start != 0;) {
    start = find_last_dot_candidate({text.data(), start});
    const DotSegment found = leading_dot_segment(text.substr(start), spelling);
    if (found.size != 0) return {found, text.substr(start + found.size)};
  }
  return {{}, text};
}

std::string_view last_segment_of(std::string_view text) noexcept {
  return text.substr(text.substr(0, text.size() - 1).rfind('/') + 1);
}

}  // namespace

DotlessPath::DotlessPath(std::string_view directory, std::string_view path, Dots dots) noexcept
    : directory_(directory), path_(path), dots_(dots) {
  drop_leading_dot_segments(directory_, dots);
  if (directory_.empty()) drop_leading_dot_segments(path_, dots);
  const std::size_t size = directory_.size() + path_.size();
  // Two runs of one text have at least "./" between them.
  size_ = walk({size, 0}, size / 3 + 2);
}

std::string_view DotlessPath::guard(bool has_authority) const noexcept {
  if (has_authority) return {};
  std::array<char, 2> start{};
  Cursor cursor{directory_.size() + path_.size(), 0};
  for (std::string_view run; !(run = previous_run(cursor)).empty();) {
    start = {run[0], run.size() > 1 ? run[1] : start[0]};
  }
  return path_guard({start.data(), start.size()}, true, false);
}

std::string_view DotlessPath::previous_run(Cursor& cursor) const noexcept {
  while (cursor.left != 0) {
    const std::string_view text = cursor.left > directory_.size()
                                      ? path_.substr(0, cursor.left - directory_.size())
                                      : directory_.substr(0, cursor.left);
    if (cursor.pending == 0) {
      const auto [dot_segment, run] = ending_of(text, dots_);
      cursor.left -= dot_segment.size + run.size();
      cursor.pending = dot_segment.dots == 2 ? 1 : 0;
      if (!run.empty()) return run;
      continue;
    }
    const std::string_view segment = last_segment_of(text);
    cursor.left -= segment.size();
    // Step 2C: cancelling the first segment leaves its slash, even in a rootless path.
    if (cursor.left == 0) return segment.substr(segment.size() - 1);
    // ".." adds one, "." nothing, and any other segment is cancelled.
    cursor.pending = cursor.pending + leading_dot_segment(segment, dots_).dots - 1;
  }
  return {};
}

/// Pushes evenly spaced runs from `cursor` on, and returns the size of all that it passed.
std::size_t DotlessPath::walk(Cursor cursor, std::size_t most_runs) noexcept {
  const std::size_t most_skipped = (most_runs - 1) / checkpoints_per_walk;
  std::size_t size = 0;
  for (std::size_t count = 0; count < most_runs && cursor.left != 0; ++count) {
    const std::string_view run = previous_run(cursor);
    size += run.size();
    if (count == 0 || stack_[depth_ - 1].skipped == most_skipped) {
      stack_[depth_++] = {run.data(), run.size(), cursor, 0};
    } else {
      ++stack_[depth_ - 1].skipped;
    }
  }
  return size;
}

void DotlessPath::push_skipped() noexcept {
  Checkpoint& top = stack_[depth_ - 1];
  walk(top.cursor, std::exchange(top.skipped, 0));
}

}  // namespace urigram

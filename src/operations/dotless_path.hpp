#pragma once

// Dot-segment removal (RFC 3986 section 5.2.4) that needs no buffer, so that comparing can use it.
//
// What stays of "/a/b/../c/./d" is three runs of the text: "/a/", "c/" and "d". Whether a segment
// stays depends on what follows it, so the path is scanned from its end, counting the ".." that
// have yet to cancel a segment. That finds the runs last one first, and a fixed stack reverses
// them. If there are more than it holds, it keeps every n-th as a checkpoint, and scans again from
// each to find those in between. Seven levels of that are enough for 4 GiB.

#include <array>
#include <cstddef>
#include <string_view>

#include "operations/dot_segment.hpp"

namespace urigram {

/// The path `directory + path` without its dot segments. `directory` is empty or ends in a slash.
class DotlessPath {
 public:
  DotlessPath(std::string_view directory, std::string_view path, Dots dots) noexcept;

  std::size_t size() const noexcept { return size_; }

  /// What to write before it, in a reference with a scheme. Ask before taking any run.
  std::string_view guard(bool has_authority) const noexcept;

  /// The next run of text, which is a view of the input; empty only at the end.
  std::string_view next() noexcept {
    if (depth_ == 0) return {};
    while (stack_[depth_ - 1].skipped != 0) push_skipped();
    const Checkpoint& top = stack_[--depth_];
    return {top.run, top.run_size};
  }

 private:
  /// A place in the walk: how much of the text is left, and how many ".." are pending.
  struct Cursor {
    std::size_t left;
    std::size_t pending;
  };

  /// A run, where the walk stood after it, and how many runs before it are not on the stack.
  struct Checkpoint {
    const char* run;
    std::size_t run_size;
    Cursor cursor;
    std::size_t skipped;
  };

  static constexpr std::size_t checkpoints_per_walk = 32;
  static constexpr std::size_t most_walks = 7;

  std::string_view previous_run(Cursor& cursor) const noexcept;
  std::size_t walk(Cursor cursor, std::size_t most_runs) noexcept;
  void push_skipped() noexcept;

  std::string_view directory_;
  std::string_view path_;
  Dots dots_;
  std::size_t size_ = 0;
  std::size_t depth_ = 0;
  std::array<Checkpoint, checkpoints_per_walk * most_walks> stack_;
};

}  // namespace urigram

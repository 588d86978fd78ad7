#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "cli/input/input.hpp"
#include "cli/io/file.hpp"

namespace urigram::cli {

/// Splits a file into lines, in memory that only the longest of them decide. It takes off a byte
/// order mark. If lines end in a line feed, it also takes off the CR of CRLF and skips empty lines.
class LineSplitter {
 public:
  LineSplitter(File& file, char terminator, std::size_t read_size)
      : file_(file), terminator_(terminator), read_size_(read_size) {}

  /// Reads at most once, and so may find no line. The lines outlast the next call, but not the one
  /// after it.
  std::span<const Input> split();

  bool is_done() const noexcept { return at_end_ && scanned_ == end_; }
  std::uint64_t bytes_read() const noexcept { return bytes_read_; }

 private:
  /// Unlike a vector's, its memory is not touched until it is used.
  struct Buffer {
    std::unique_ptr<char[]> bytes;
    std::size_t capacity = 0;
  };

  std::size_t split_stretch(std::size_t count);
  void take_byte_order_mark(std::span<Input>& lines);
  void make_room();
  Buffer buffer_for(std::size_t line_size) const;
  void start_with(std::string_view line, Buffer buffer);
  void refill();

  File& file_;
  char terminator_;
  std::size_t read_size_;

  Buffer buffer_;
  Buffer previous_buffer_;
  // The current line starts at `begin_`, and has no end before `scanned_`.
  std::size_t begin_ = 0;
  std::size_t scanned_ = 0;
  std::size_t end_ = 0;
  bool has_ended_lines_ = false;

  std::vector<Input> lines_;
  std::vector<Input> previous_lines_;
  std::uint64_t line_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool at_end_ = false;
};

}  // namespace urigram::cli

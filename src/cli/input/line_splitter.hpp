#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "cli/io/file.hpp"

namespace urigram::cli {

inline constexpr std::size_t max_line_size = std::size_t{64} << 20U;

/// A line, an argument or a document.
struct Input {
  /// A `blank` line has only spaces and tabs. It is no input, but may be a part of a document.
  enum class Fault : std::uint8_t { none, blank, too_long, utf16, binary, control, json_array };

  std::string_view text;
  /// Where it starts, counted from 1.
  std::uint64_t line = 0;
  /// Why it cannot be used.
  Fault fault = Fault::none;
  bool follows_byte_order_mark = false;
};

/// A line with a control character other than a tab is no line of text: the file is binary, or its
/// lines end in CR or NUL. A command whose grammar will judge each byte anyway may `pass` it.
enum class Controls : bool { refuse, pass };

/// Whether an empty line is left out, or is given as a `blank` one.
enum class EmptyLines : bool { skip, keep };

/// The offset of the first such character, or the size of `text`.
std::size_t find_control(std::string_view text);

/// Splits a file into lines, in memory that only the longest of them decide. It takes off a byte
/// order mark. If lines end in a line feed, it also takes off the CR of CRLF.
class LineSplitter {
 public:
  LineSplitter(File& file, char terminator, Controls controls, EmptyLines empty_lines,
               std::size_t read_size)
      : file_(file),
        terminator_(terminator),
        controls_(controls),
        empty_lines_(empty_lines),
        read_size_(read_size) {}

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
  void check_encoding(std::span<Input>& lines);
  std::span<const Input> read_whole();
  void make_room();
  Buffer buffer_for(std::size_t line_size) const;
  void start_with(std::string_view line, Buffer buffer);
  void refill();

  File& file_;
  char terminator_;
  Controls controls_;
  EmptyLines empty_lines_;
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

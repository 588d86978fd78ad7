#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/file.hpp"

namespace urigram::cli {

inline constexpr std::size_t max_line_size = std::size_t{64} << 20U;

/// A line, an argument or a document.
struct Input {
  /// A `blank` line has only spaces and tabs. It is no input, but may be a part of a document.
  enum class Fault : std::uint8_t { none, blank, too_long, utf16 };

  std::string_view text;
  /// Where it starts, counted from 1.
  std::uint64_t line = 0;
  /// Why it cannot be used.
  Fault fault = Fault::none;
};

/// Splits a file into lines, in memory that only the longest of them decides. It takes off a byte
/// order mark. If lines end in a line feed, it also takes off the CR of CRLF and skips empty lines.
class LineReader {
 public:
  /// `console` is flushed whenever reading would have to wait.
  LineReader(File file, char terminator, Console& console);

  /// Some more lines, which last until the next call. None means the end.
  std::span<const Input> next();

  const File& file() const noexcept { return file_; }
  std::uint64_t bytes_read() const noexcept { return bytes_read_; }

 private:
  std::span<Input> split_some();
  void take_byte_order_mark(std::span<Input>& lines);
  void make_room();
  void refill();

  File file_;
  char terminator_;
  Console& console_;

  std::size_t capacity_;
  std::unique_ptr<char[]> buffer_;
  // The current line starts at `begin_`, and has no end before `scanned_`.
  std::size_t begin_ = 0;
  std::size_t scanned_ = 0;
  std::size_t end_ = 0;

  std::vector<Input> batch_;
  std::uint64_t line_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool at_end_ = false;
};

}  // namespace urigram::cli

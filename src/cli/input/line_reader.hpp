#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "cli/input/line_splitter.hpp"
#include "cli/io/console.hpp"
#include "cli/io/file.hpp"
#include "cli/second_thread.hpp"

namespace urigram::cli {

/// The lines of a file. Reading and splitting take about as long as parsing, so those of a large
/// regular file are made ready on another thread while the caller works on the ones before.
class LineReader {
 public:
  /// `console` is flushed whenever reading would have to wait.
  LineReader(File file, char terminator, Console& console, Controls controls = Controls::pass,
             EmptyLines empty_lines = EmptyLines::skip);
  LineReader(LineReader&&) = delete;

  /// Some more lines, which last until the next call. None means the end.
  std::span<const Input> next();

  const File& file() const noexcept { return file_; }
  std::uint64_t bytes_read() const noexcept { return bytes_read_; }

 private:
  File file_;
  Console& console_;
  LineSplitter splitter_;
  std::uint64_t bytes_read_ = 0;
  std::span<const Input> ahead_;
  std::optional<SecondThread> thread_;
};

}  // namespace urigram::cli

#include "cli/input/line_reader.hpp"

#include <utility>

namespace urigram::cli {
namespace {

/// A larger buffer would not stay in one core's cache.
constexpr std::size_t read_size = std::size_t{128} << 10U;
/// A smaller one would not be worth waking a thread for.
constexpr std::size_t read_ahead_size = std::size_t{1} << 20U;

bool is_large(const File& file) { return file.size() > 4 * read_ahead_size; }

}  // namespace

LineReader::LineReader(File file, char terminator, Console& console, Controls controls,
                       EmptyLines empty_lines)
    : file_(std::move(file)),
      console_(console),
      splitter_(file_, terminator, controls, empty_lines,
                is_large(file_) ? read_ahead_size : read_size) {
  if (is_large(file_)) thread_.emplace();
}

std::span<const Input> LineReader::next() {
  if (thread_) thread_->finish();
  std::span<const Input> lines = std::exchange(ahead_, {});
  while (lines.empty() && !splitter_.is_done()) {
    if (file_.read_would_block()) console_.flush();
    lines = splitter_.split();
  }
  bytes_read_ = splitter_.bytes_read();
  if (thread_ && !splitter_.is_done()) thread_->start([this] { ahead_ = splitter_.split(); });
  return lines;
}

}  // namespace urigram::cli

#include "cli/input/line_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "syntax/scan.hpp"

namespace urigram::cli {
namespace {

constexpr CharSet line_feed("\n");
constexpr CharSet nul(std::string_view("\0", 1));
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Writes the index of each member of `set` to `found`, which has room for two more than the text
/// has bytes, and returns their count. Lengths of lines cannot be predicted, so the first two in
/// each 64 bytes are taken without a branch.
std::size_t index_members(std::string_view text, const CharSet& set, std::uint16_t* found) {
  std::size_t count = 0;
  for (std::size_t start = 0; start < text.size(); start += 64) {
    std::uint64_t mask = members_mask({text.data() + start, text.size() - start}, set);
    const auto take = [&] {
      found[count] = static_cast<std::uint16_t>(start + std::countr_zero(mask | 1ULL << 63U));
      count += mask != 0 ? 1 : 0;
      mask &= mask - 1;
    };
    take();
    do take();
    while (mask != 0);
  }
  return count;
}

}  // namespace

LineReader::LineReader(File file, char terminator, Console& console)
    : file_(std::move(file)),
      terminator_(terminator),
      console_(console),
      buffer_(new char[capacity_]) {}

std::span<const Input> LineReader::next() {
  batch_.clear();
  while (batch_.empty()) {
    if (scanned_ != end_) {
      split_window();
    } else if (at_end_) {
      break;
    } else {
      refill();
    }
  }
  return batch_;
}

void LineReader::split_window() {
  const std::string_view window(&buffer_[scanned_], std::min(window_size, end_ - scanned_));
  std::array<std::uint16_t, window_size + 2> ends;
  const std::size_t count =
      index_members(window, terminator_ == '\n' ? line_feed : nul, ends.data());
  for (std::size_t i = 0; i < count; ++i) add_line(scanned_ + ends[i]);
  scanned_ += window.size();
  if (!batch_.empty() && batch_.front().line == 1) take_byte_order_mark(batch_.front());
}

void LineReader::add_line(std::size_t end) {
  std::string_view text(&buffer_[begin_], end - begin_);
  begin_ = end + 1;
  ++line_;
  if (terminator_ == '\n' && text.ends_with('\r')) text.remove_suffix(1);
  if (std::exchange(dropped_line_start_, false) || text.size() > max_line_size) {
    batch_.push_back({{}, line_, Input::Fault::too_long});
  } else if (!text.empty() || terminator_ != '\n') {
    batch_.push_back({text, line_});
  }
}

void LineReader::take_byte_order_mark(Input& first) {
  if (first.text.starts_with(utf8_mark)) {
    first.text.remove_prefix(utf8_mark.size());
    if (first.text.empty() && terminator_ == '\n') batch_.erase(batch_.begin());
  } else if (first.text.starts_with("\xFF\xFE") || first.text.starts_with("\xFE\xFF")) {
    batch_ = {{{}, 1, Input::Fault::utf16}};
    scanned_ = end_;
    at_end_ = true;
  }
}

void LineReader::make_room() {
  if (end_ - begin_ > max_line_size + 1) {
    dropped_line_start_ = true;
    begin_ = end_;
  }
  const std::size_t size = end_ - begin_;
  if (size == capacity_) {
    capacity_ = std::min(2 * capacity_, max_line_size + window_size);
    std::unique_ptr<char[]> larger(new char[capacity_]);
    std::memcpy(larger.get(), buffer_.get(), size);
    buffer_ = std::move(larger);
  } else if (begin_ != 0) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, size);
  }
  begin_ = 0;
  scanned_ = end_ = size;
}

void LineReader::refill() {
  constexpr std::size_t most = std::size_t{128} << 10U;
  make_room();
  if (file_.read_would_block()) console_.flush();
  const std::size_t size = file_.read({&buffer_[end_], std::min(most, capacity_ - end_)});
  bytes_read_ += size;
  end_ += size;
  at_end_ = size == 0;
  if (at_end_ && (end_ != 0 || dropped_line_start_)) buffer_[end_++] = terminator_;
}

}  // namespace urigram::cli

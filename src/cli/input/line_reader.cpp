#include "cli/input/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "syntax/find_all.hpp"

namespace urigram::cli {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// More would not stay in the processor's cache.
constexpr std::size_t read_size = std::size_t{128} << 10U;

Input::Fault fault_of(std::string_view line) {
  // The first byte nearly always tells.
  const bool is_blank = (line.starts_with(' ') || line.starts_with('\t')) &&
                        line.find_first_not_of(" \t") == std::string_view::npos;
  return is_blank ? Input::Fault::blank : Input::Fault::none;
}

}  // namespace

LineReader::LineReader(File file, char terminator, Console& console)
    : file_(std::move(file)),
      terminator_(terminator),
      console_(console),
      capacity_(read_size),
      buffer_(new char[capacity_]) {}

std::span<const Input> LineReader::next() {
  std::span<Input> lines;
  while (lines.empty() && (scanned_ != end_ || !at_end_)) {
    if (scanned_ == end_) refill();
    lines = split_some();
    if (!lines.empty() && lines.front().line == 1) take_byte_order_mark(lines);
  }
  return lines;
}

std::span<Input> LineReader::split_some() {
  const char* const stretch = &buffer_[scanned_];
  const std::size_t size = std::min(Places::max_text_size, end_ - scanned_);
  scanned_ += size;
  Places ends;
  find_all({stretch, size}, terminator_, ends);
  if (ends.count == 0) return {};
  if (batch_.size() < ends.count) batch_.resize(ends.count);

  const bool is_text = terminator_ == '\n';
  const char* begin = &buffer_[begin_];
  Input* out = batch_.data();
  std::uint64_t line = line_;
  for (const std::uint16_t end : std::span(ends.offsets).first(ends.count)) {
    std::string_view text(begin, stretch + end);
    begin = stretch + end + 1;
    if (text.ends_with('\r') && is_text) text.remove_suffix(1);
    *out = {text, ++line, is_text ? fault_of(text) : Input::Fault::none};
    if (!text.empty() || !is_text) ++out;
  }
  // Only the first line can have begun before this stretch.
  Input& first = batch_.front();
  if (first.text.size() > max_line_size) first = {{}, first.line, Input::Fault::too_long};
  line_ = line;
  begin_ = static_cast<std::size_t>(begin - buffer_.get());
  return {batch_.data(), out};
}

void LineReader::take_byte_order_mark(std::span<Input>& lines) {
  Input& first = lines.front();
  if (first.text.starts_with(utf8_mark)) {
    first.text.remove_prefix(utf8_mark.size());
    if (terminator_ == '\n')
      first.fault = first.text.empty() ? Input::Fault::blank : fault_of(first.text);
  } else if (first.text.starts_with("\xFF\xFE") || first.text.starts_with("\xFE\xFF")) {
    first = {{}, 1, Input::Fault::utf16};
    lines = lines.first(1);
    scanned_ = end_;
    at_end_ = true;
  }
}

void LineReader::make_room() {
  // Of a line that is too long, even without a CR, keep only enough to tell so.
  const std::size_t size = std::min(end_ - begin_, max_line_size + 2);
  if (size == capacity_) {
    capacity_ = std::min(2 * capacity_, max_line_size + read_size);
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
  make_room();
  if (file_.read_would_block()) console_.flush();
  const std::size_t size = file_.read({&buffer_[end_], std::min(read_size, capacity_ - end_)});
  bytes_read_ += size;
  end_ += size;
  at_end_ = size == 0;
  if (at_end_ && end_ != 0) buffer_[end_++] = terminator_;
}

}  // namespace urigram::cli

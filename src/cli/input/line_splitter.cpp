#include "cli/input/line_splitter.hpp"

#include <algorithm>
#include <utility>

#include "cli/input/find_all.hpp"
#include "simd/search.hpp"
#include "sri/document.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {
namespace {

/// Only this much of a line is kept. It is over the limit even once a CR has been taken off.
constexpr std::size_t most_kept = max_line_size + 2;

/// Very short lines would take many times the memory of their text.
constexpr std::size_t enough_lines = std::size_t{1} << 16U;

Input::Fault fault_of(std::string_view line) {
  // Few lines start with a blank, so that is tested first.
  const bool is_blank = (line.starts_with(' ') || line.starts_with('\t')) &&
                        line.find_first_not_of(" \t") == std::string_view::npos;
  return is_blank ? Input::Fault::blank : Input::Fault::none;
}

/// A first line that is both ill-formed and has a NUL, as a compressed file's is.
bool is_binary(std::string_view line) {
  return line.find('\0') != std::string_view::npos && utf8::valid_prefix(line) != line.size();
}

}  // namespace

std::size_t find_control(std::string_view text) {
  static constexpr CharSet controls = CharSet::where([](unsigned char byte) {
    return (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7F;
  });
  return find_first_in(text, controls);
}

std::span<const Input> LineSplitter::split() {
  if (scanned_ == end_) refill();
  const std::string_view unsplit(&buffer_.bytes[begin_], end_ - begin_);
  if (line_ == 0 && sri::is_utf16_xml(unsplit)) return read_whole();
  std::swap(lines_, previous_lines_);
  lines_.reserve(enough_lines + ByteOffsets::max_text_size);
  std::size_t count = 0;
  while (scanned_ != end_ && count < enough_lines) count = split_stretch(count);
  std::span<Input> lines(lines_.data(), count);
  if (!lines.empty() && lines.front().line == 1) check_encoding(lines);
  if (controls_ == Controls::refuse && terminator_ == '\n' && !lines.empty()) {
    const std::string_view all(unsplit.data(), &buffer_.bytes[begin_]);
    if (find_control(all) == all.size()) return lines;
    for (Input& line : lines) {
      if (line.fault == Input::Fault::none && find_control(line.text) != line.text.size()) {
        line.fault = Input::Fault::control;
      }
    }
  }
  return lines;
}

// XML in UTF-16 cannot be split at bytes. It is one input, which only the XML reader can use.
std::span<const Input> LineSplitter::read_whole() {
  scanned_ = end_;
  if (!at_end_) return {};
  const std::string_view text(&buffer_.bytes[begin_], end_ - begin_ - 1);
  lines_ = {text.size() > max_line_size ? Input{{}, 1, Input::Fault::too_long}
                                        : Input{text, 1, Input::Fault::utf16}};
  return lines_;
}

// Adds to the `count` lines that there are, and returns how many that makes.
std::size_t LineSplitter::split_stretch(std::size_t count) {
  const char* const stretch = &buffer_.bytes[scanned_];
  const std::size_t size = std::min(ByteOffsets::max_text_size, end_ - scanned_);
  scanned_ += size;
  ByteOffsets ends;
  find_all({stretch, size}, terminator_, ends);
  if (ends.count == 0) return count;
  if (lines_.size() < count + ends.count) lines_.resize(count + ends.count);

  const bool is_text = terminator_ == '\n';
  const char* begin = &buffer_.bytes[begin_];
  Input* out = &lines_[count];
  std::uint64_t line = line_;
  for (const std::uint16_t end : std::span(ends.offsets).first(ends.count)) {
    std::string_view text(begin, stretch + end);
    begin = stretch + end + 1;
    if (text.ends_with('\r') && is_text) text.remove_suffix(1);
    *out = {text, ++line, is_text ? fault_of(text) : Input::Fault::none};
    if (!text.empty() || !is_text) {
      ++out;
    } else if (empty_lines_ == EmptyLines::keep) {
      (out++)->fault = Input::Fault::blank;
    }
  }
  // Only the first line can have begun before this stretch.
  Input& first = lines_[count];
  if (first.text.size() > max_line_size) first = {{}, first.line, Input::Fault::too_long};
  line_ = line;
  has_ended_lines_ = true;
  begin_ = static_cast<std::size_t>(begin - buffer_.bytes.get());
  return static_cast<std::size_t>(out - lines_.data());
}

void LineSplitter::check_encoding(std::span<Input>& lines) {
  Input& first = lines.front();
  if (first.text.starts_with(utf8::byte_order_mark)) {
    first.text.remove_prefix(utf8::byte_order_mark.size());
    first.follows_byte_order_mark = true;
    if (terminator_ == '\n')
      first.fault = first.text.empty() ? Input::Fault::blank : fault_of(first.text);
  } else if (utf8::has_utf16_mark(first.text) || (terminator_ == '\n' && is_binary(first.text))) {
    first = {{}, 1, utf8::has_utf16_mark(first.text) ? Input::Fault::utf16 : Input::Fault::binary};
    lines = lines.first(1);
    scanned_ = end_;
    at_end_ = true;
  }
}

// Makes room for a read after the current line, and leaves alone the lines before it.
void LineSplitter::make_room() {
  end_ = std::min(end_, begin_ + most_kept);
  const std::string_view kept(buffer_.bytes.get() + begin_, end_ - begin_);
  if (std::exchange(has_ended_lines_, false)) {
    std::swap(buffer_, previous_buffer_);
    const bool fits = kept.size() + read_size_ <= buffer_.capacity;
    start_with(kept, fits ? std::move(buffer_) : buffer_for(kept.size()));
  } else if (end_ + read_size_ > buffer_.capacity) {
    start_with(kept, buffer_for(kept.size()));
  }
  scanned_ = end_;
}

LineSplitter::Buffer LineSplitter::buffer_for(std::size_t line_size) const {
  const std::size_t room = std::min(2 * line_size + read_size_, most_kept);
  const std::size_t capacity = room + read_size_;
  return {std::unique_ptr<char[]>(new char[capacity]), capacity};
}

void LineSplitter::start_with(std::string_view line, Buffer buffer) {
  begin_ = 0;
  end_ = line.copy(buffer.bytes.get(), line.size());
  buffer_ = std::move(buffer);
}

void LineSplitter::refill() {
  make_room();
  const std::size_t size = file_.read({&buffer_.bytes[end_], read_size_});
  bytes_read_ += size;
  end_ += size;
  at_end_ = size == 0;
  if (at_end_ && end_ != begin_) buffer_.bytes[end_++] = terminator_;
}

}  // namespace urigram::cli

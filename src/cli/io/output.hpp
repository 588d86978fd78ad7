#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/io/file.hpp"

namespace urigram::cli {

enum class Style : std::uint8_t { plain, bold, dim, red, green, yellow, blue, magenta, cyan };

/// Text that is shown in a style where there is colour.
struct Styled {
  Style style;
  std::string_view text;
};

/// Text that an input had a say in. A terminal is shown `printable(text)`, and a file gets it as
/// is.
struct Untrusted {
  std::string_view text;
};

struct Spaces {
  std::size_t count;
};

/// A buffered file. Nothing is written for certain before `flush`, which throws if it fails.
class Output {
 public:
  static constexpr std::size_t capacity = std::size_t{64} << 10U;

  explicit Output(File file);

  /// The program's own text, or text that has passed through `printable`.
  Output& operator<<(std::string_view text) {
    buffer_ += text;
    return spill();
  }
  Output& operator<<(char c) {
    buffer_ += c;
    return spill();
  }
  Output& operator<<(Spaces spaces) {
    buffer_.append(spaces.count, ' ');
    return spill();
  }
  Output& operator<<(const Styled& text) {
    return has_colour_ ? write_styled(text) : *this << text.text;
  }
  Output& operator<<(const Untrusted& text) {
    return is_terminal_ ? write_printable(text.text) : *this << text.text;
  }

  /// For a function that appends to a string, such as `write_line`. Call `spill` after it.
  std::string& buffer() noexcept { return buffer_; }

  /// Flushes if the buffer is full.
  Output& spill() {
    if (buffer_.size() >= capacity) flush();
    return *this;
  }
  void flush();

  /// How many bytes it has been given in all.
  std::uint64_t size() const noexcept { return flushed_ + buffer_.size(); }

  /// On a terminal, shows one line that the next one, or any output, replaces. Empty text erases
  /// it.
  void show_status(std::string_view line);

  const File& file() const noexcept { return file_; }
  bool is_terminal() const noexcept { return is_terminal_; }
  /// The terminal's width, or 100 for any other file.
  std::size_t columns() const noexcept { return columns_; }

 private:
  Output& write_styled(const Styled& text);
  Output& write_printable(std::string_view text);
  void erase_status();

  File file_;
  std::string buffer_;
  std::uint64_t flushed_ = 0;
  bool is_terminal_;
  bool takes_escapes_;
  bool has_colour_;
  bool shows_status_ = false;
  std::size_t columns_;
};

}  // namespace urigram::cli

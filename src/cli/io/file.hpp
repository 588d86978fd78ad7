#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace urigram::cli {

/// An open file, unbuffered. Every failure is thrown as `CommandError`, which names the file.
class File {
 public:
  /// "-" is standard input, or standard output.
  static File open(const std::string& path);
  static File create(const std::string& path);
  static File append_to(const std::string& path);
  static File standard_error();

  File(File&& other) noexcept;
  File& operator=(File&&) = delete;
  ~File();

  /// Waits until there is something to read. Returns 0 only at the end.
  std::size_t read(std::span<char> space);
  bool read_would_block() const;

  void write(std::string_view bytes);

  const std::string& name() const noexcept { return name_; }
  bool is_terminal() const;
  bool is_same_as(const File& other) const;
  /// In bytes, of a regular file.
  std::optional<std::uint64_t> size() const;
  /// Of a terminal.
  std::optional<std::size_t> columns() const;

 private:
  File(int descriptor, std::string name, bool owned);

  bool poll(short event, int milliseconds) const;
  bool should_retry(short event) const;

  int descriptor_;
  std::string name_;
  bool owned_;
};

/// The whole of a small file, such as a grammar. More than 64 MiB is refused.
std::string read_file(const std::string& path);

void write_file(const std::string& path, std::string_view content);

}  // namespace urigram::cli

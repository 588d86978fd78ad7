#include "cli/io/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <urigram/display.hpp>
#include <utility>

#include "cli/io/exit.hpp"

namespace urigram::cli {

namespace {

std::string errno_message(std::string_view verb, std::string_view name) {
  const std::string cause = std::strerror(errno);
  return "cannot " + std::string(verb) + " " + printable(name) + ": " + cause;
}

}  // namespace

File::File(int descriptor, std::string name, bool owned)
    : descriptor_(descriptor), name_(std::move(name)), owned_(owned) {}

File::File(File&& other) noexcept
    : descriptor_(other.descriptor_),
      name_(std::move(other.name_)),
      owned_(std::exchange(other.owned_, false)) {}

File::~File() {
  if (owned_) ::close(descriptor_);
}

File File::open(const std::string& path) {
  if (path == "-") return {STDIN_FILENO, "stdin", false};
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw Unreadable(errno_message("open", path));
  return {descriptor, path, true};
}

File File::create(const std::string& path) {
  if (path == "-") return {STDOUT_FILENO, "standard output", false};
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0) throw CommandError(errno_message("create", path));
  return {descriptor, path, true};
}

File File::append_to(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (descriptor < 0) throw CommandError(errno_message("write to", path));
  return {descriptor, path, true};
}

File File::standard_error() { return {STDERR_FILENO, "standard error", false}; }

std::size_t File::read(std::span<char> space) {
  for (;;) {
    const ssize_t size = ::read(descriptor_, space.data(), space.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (!should_retry(POLLIN)) throw Unreadable(errno_message("read", name_));
  }
}

bool File::read_would_block() const { return !poll(POLLIN, 0); }

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor_, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno == EPIPE) {
      throw ClosedPipe();
    } else if (!should_retry(POLLOUT)) {
      throw CommandError(errno_message("write to", name_));
    }
  }
}

bool File::is_terminal() const { return ::isatty(descriptor_) == 1; }

bool File::is_same_as(const File& other) const {
  struct stat mine {};
  struct stat theirs {};
  return ::fstat(descriptor_, &mine) == 0 && ::fstat(other.descriptor_, &theirs) == 0 &&
         mine.st_dev == theirs.st_dev && mine.st_ino == theirs.st_ino;
}

std::optional<std::uint64_t> File::size() const {
  struct stat status {};
  if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return static_cast<std::uint64_t>(status.st_size);
}

std::optional<std::size_t> File::columns() const {
  winsize window{};
  if (::ioctl(descriptor_, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return std::nullopt;
  return window.ws_col;
}

bool File::poll(short event, int milliseconds) const {
  pollfd request{descriptor_, event, 0};
  return ::poll(&request, 1, milliseconds) > 0;
}

bool File::should_retry(short event) const {
  if (errno != EAGAIN) return errno == EINTR;
  // Whoever started us left the file non-blocking.
  poll(event, -1);
  return true;
}

std::string read_file(const std::string& path) {
  constexpr std::size_t limit = std::size_t{64} << 20U;
  File file = File::open(path);
  std::string content;
  std::array<char, 16384> chunk{};
  while (const std::size_t size = file.read(chunk)) {
    content.append(chunk.data(), size);
    if (content.size() > limit) throw CommandError(printable(path) + " is larger than 64 MiB");
  }
  return content;
}

void write_file(const std::string& path, std::string_view content) {
  File::create(path).write(content);
}

}  // namespace urigram::cli

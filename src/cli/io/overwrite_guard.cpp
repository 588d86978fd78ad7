#include "cli/io/overwrite_guard.hpp"

#include <sys/stat.h>

#include <urigram/display.hpp>

#include "cli/io/exit.hpp"

namespace urigram::cli {

/// A terminal or /dev/null has none, since it holds nothing that could be lost.
std::optional<OverwriteGuard::FileId> OverwriteGuard::id_of(std::filesystem::path path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISCHR(status.st_mode)) return std::nullopt;
    return FileId(status.st_dev, status.st_ino, "");
  }
  // Writing through a dangling link makes the file that it points to.
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && is_symlink(path, error); ++links) {
    path = path.parent_path() / read_symlink(path, error);
  }
  if (::stat((path.parent_path() / ".").c_str(), &status) != 0) return std::nullopt;
  return FileId(status.st_dev, status.st_ino, path.filename());
}

void OverwriteGuard::add_input(std::string_view role, const std::string& path) {
  if (const auto file = id_of(path == "-" ? "/dev/stdin" : path)) roles_.emplace(*file, role);
}

void OverwriteGuard::add_standard_streams() {
  std::error_code closed;
  if (std::filesystem::is_regular_file("/dev/stdout", closed))
    add_output("standard output", "/dev/stdout");
  if (std::filesystem::is_regular_file("/dev/stderr", closed))
    add_output("standard error", "/dev/stderr", "standard output");
}

void OverwriteGuard::add_output(std::string_view role, const std::string& path,
                                std::string_view may_replace) {
  // Two reports must not mix on standard output, even where it is a terminal.
  const std::optional<FileId> file = path == "-" ? FileId(0, 0, path) : id_of(path);
  if (!file) return;
  check(*file, role, path, may_replace);
  roles_.emplace(*file, role);
}

void OverwriteGuard::check_output(std::string_view role, const std::string& path) const {
  if (roles_.empty()) return;
  if (const auto file = id_of(path)) check(*file, role, path, "");
}

void OverwriteGuard::check(const FileId& file, std::string_view role, const std::string& path,
                           std::string_view may_replace) const {
  for (auto [use, end] = roles_.equal_range(file); use != end; ++use) {
    if (use->second == may_replace) continue;
    throw CommandError(std::string(role) + " and " + use->second + " are the same file, " +
                       printable(path) + "; give each its own");
  }
}

}  // namespace urigram::cli

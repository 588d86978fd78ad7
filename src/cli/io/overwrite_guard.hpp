#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace urigram::cli {

/// Keeps a command from writing over a file that it reads, or writing two things to one file, by
/// whatever names and links. Add the inputs first, and all the outputs before any is opened.
class OverwriteGuard {
 public:
  /// `role` names the file in a message, such as "--known". "-" is standard input.
  void add_input(std::string_view role, const std::string& path);
  /// Standard output and standard error, where the shell has sent them to files.
  void add_standard_streams();
  /// Throws if the file has a role already, other than `may_replace`. "-" is standard output.
  void add_output(std::string_view role, const std::string& path,
                  std::string_view may_replace = "");
  /// The same check, for one of many files that need not be remembered.
  void check_output(std::string_view role, const std::string& path) const;

 private:
  /// A device and an inode; for a file that is yet to be made, its folder's, and its name.
  using FileId = std::tuple<std::uint64_t, std::uint64_t, std::string>;

  static std::optional<FileId> id_of(std::filesystem::path path);
  void check(const FileId& file, std::string_view role, const std::string& path,
             std::string_view may_replace) const;

  std::multimap<FileId, std::string> roles_;
};

}  // namespace urigram::cli

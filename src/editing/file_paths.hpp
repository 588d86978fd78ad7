#pragma once

// What both directions of the file path conversion must agree on.

#include <cstddef>
#include <string>
#include <string_view>
#include <urigram/error.hpp>

#include "generated/characters.hpp"
#include "text/ascii.hpp"

namespace urigram::editing {

[[gnu::cold]] inline Error file_path_error(std::size_t offset, std::string_view message,
                                           Component component = Component::path) {
  return {ErrorCode::invalid_file_path, offset, component, std::string(message)};
}

/// RFC 8089 section 2.
constexpr bool is_localhost(std::string_view host) noexcept {
  return ascii::equal_ignoring_case(host, "localhost");
}

/// `C:/` or `C:\` (RFC 8089 appendix E.2). Without the slash, a path is relative to the drive's
/// current folder.
constexpr bool starts_with_drive(std::string_view path) noexcept {
  return path.size() > 2 && chars::alpha.contains(path[0]) && path[1] == ':' &&
         (path[2] == '/' || path[2] == '\\');
}

/// Unlike `std::replace` it stores every byte, which lets the compiler use vectors.
inline void replace_separators(std::string& path, char from, char to) noexcept {
  for (char& c : path) c = c == from ? to : c;
}

/// Why `host` and the `path` after it, with slashes, make no UNC path, or null if they do.
constexpr const char* unc_fault(std::string_view host, std::string_view path) noexcept {
  if (host == "." || host == "?") return "a Win32 namespace has no file URI (RFC 8089 appendix C)";
  if (host.empty() || path.size() < 2 || path[1] == '/') {
    return "a UNC path needs a host and a share (RFC 8089 appendix E.3)";
  }
  return nullptr;
}

}  // namespace urigram::editing

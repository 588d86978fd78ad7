#pragma once

// What both directions of the file path conversion must agree on. Separators here are slashes.

#include <cstddef>
#include <string>
#include <string_view>
#include <urigram/error.hpp>

#include "generated/characters.hpp"
#include "syntax/ascii.hpp"

namespace urigram::editing {

inline Error file_path_error(std::size_t offset, std::string message,
                             Component component = Component::path) {
  return {ErrorCode::invalid_file_path, offset, component, std::move(message)};
}

/// RFC 8089 section 2.
constexpr bool is_localhost(std::string_view host) noexcept {
  return ascii::equal_ignoring_case(host, "localhost");
}

/// `C:/` (RFC 8089 appendix E.2). Without the slash, a path is relative to the drive's current
/// folder.
constexpr bool starts_with_drive(std::string_view path) noexcept {
  return !path.empty() && chars::alpha.contains(path[0]) && path.substr(1).starts_with(":/");
}

/// Why `host` and the `path` after it make no UNC path, or null if they do.
constexpr const char* unc_fault(std::string_view host, std::string_view path) noexcept {
  if (host == "." || host == "?") return "a Win32 namespace has no file URI (RFC 8089 appendix C)";
  if (host.empty() || path.size() < 2 || path[1] == '/') {
    return "a UNC path needs a host and a share (RFC 8089 appendix E.3)";
  }
  return nullptr;
}

}  // namespace urigram::editing

#pragma once

#include <string_view>

namespace urigram {

/// What to write before `path` so that it is read back as a path: "/." if it would look like an
/// authority (RFC 3986 section 3.3), "./" if it would look like a scheme (section 4.2), or nothing.
constexpr std::string_view path_guard(std::string_view path, bool has_scheme,
                                      bool has_authority) noexcept {
  if (has_authority) return "";
  if (path.starts_with("//")) return "/.";
  if (has_scheme) return "";
  const std::string_view first_segment = path.substr(0, path.find('/'));
  return first_segment.find(':') != std::string_view::npos ? "./" : "";
}

}  // namespace urigram

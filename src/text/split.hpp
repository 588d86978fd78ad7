#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

namespace urigram {

/// Any text, valid or not, cut at its delimiters as RFC 3986 appendix B cuts it.
struct SplitReference {
  constexpr explicit SplitReference(std::string_view text) noexcept : path(text) {
    fragment = take_after('#');
    query = take_after('?');
    if (const std::size_t colon = path.find(':'); colon < path.find('/')) {
      scheme = path.substr(0, colon);
      path.remove_prefix(colon + 1);
    }
    if (path.starts_with("//")) {
      authority = path.substr(2, std::min(path.find('/', 2), path.size()) - 2);
      path.remove_prefix(2 + authority->size());
    }
  }

  std::optional<std::string_view> scheme, authority, query, fragment;
  std::string_view path;

 private:
  constexpr std::optional<std::string_view> take_after(char delimiter) noexcept {
    const std::size_t at = path.find(delimiter);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view tail = path.substr(at + 1);
    path = path.substr(0, at);
    return tail;
  }
};

}  // namespace urigram

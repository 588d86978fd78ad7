#pragma once

// The stretches of a reference between its offsets. Unlike components, they hold their delimiters.

#include <cstddef>
#include <string_view>
#include <urigram/view.hpp>

#include "text/ascii.hpp"

namespace urigram {

/// In any letter case.
inline bool has_scheme(const View& view, std::string_view name) noexcept {
  return view.layout().scheme_end == name.size() + 1 &&
         ascii::equal_ignoring_case({view.str().data(), name.size()}, name);
}

}  // namespace urigram

namespace urigram::spans {

inline std::string_view between(const View& view, std::size_t begin, std::size_t end) noexcept {
  return {view.str().data() + begin, end - begin};
}

inline std::string_view before(const View& view, std::size_t end) noexcept {
  return between(view, 0, end);
}

inline std::string_view after(const View& view, std::size_t begin) noexcept {
  return between(view, begin, view.str().size());
}

/// The part of the path that a relative path is merged with (RFC 3986 section 5.2.3).
inline std::string_view directory(const View& base) noexcept {
  const std::string_view path = base.path();
  if (path.empty() && base.has_authority()) return "/";
  return {path.data(), path.rfind('/') + 1};
}

}  // namespace urigram::spans

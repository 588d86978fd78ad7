#pragma once

// What lets an operation cut and join references by their offsets, and never parse them again.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/view.hpp>

#include "syntax/unchecked.hpp"

namespace urigram {

/// Moves the end of one of the seven components that `layout` bounds, and all later offsets. For a
/// component that shrinks, `growth` wraps around, and so do the sums.
constexpr void move_end(Layout& layout, Component component, std::size_t growth) noexcept {
  const auto shift = static_cast<std::uint32_t>(growth);
  switch (component) {
    case Component::scheme: layout.scheme_end += shift; [[fallthrough]];
    case Component::userinfo: layout.host_begin += shift; [[fallthrough]];
    case Component::host: layout.host_end += shift; [[fallthrough]];
    case Component::port: layout.path_begin += shift; [[fallthrough]];
    case Component::path: layout.path_end += shift; [[fallthrough]];
    case Component::query: layout.query_end += shift; break;
    default: break;
  }
}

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

/// The scheme and the authority, as a reference.
inline View head_of(const View& view) noexcept {
  Layout layout = view.layout();
  layout.path_end = layout.query_end = layout.path_begin;
  return detail::Unchecked::view({view.str().data(), layout.path_begin}, layout);
}

}  // namespace urigram

/// The text between two offsets. Unlike a component, it includes its delimiters.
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

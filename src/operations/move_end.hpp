#pragma once

#include <cstddef>
#include <cstdint>
#include <urigram/component.hpp>
#include <urigram/view.hpp>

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

}  // namespace urigram

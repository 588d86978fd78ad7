#pragma once

#include <urigram/error.hpp>
#include <urigram/view.hpp>

namespace urigram {

[[gnu::cold]] inline Error base_without_scheme() {
  return {ErrorCode::missing_component, 0, Component::scheme,
          "the base has no scheme, but must be absolute (RFC 3986 section 5.1)"};
}

[[gnu::cold]] inline Error target_without_scheme() {
  return {ErrorCode::missing_component, 0, Component::scheme,
          "the target has no scheme, so no reference resolves to it (RFC 3986 section 5.2)"};
}

[[gnu::cold]] inline Error result_too_long() {
  return {ErrorCode::too_long, max_size, Component::none, "the result would be 4 GiB or longer"};
}

}  // namespace urigram

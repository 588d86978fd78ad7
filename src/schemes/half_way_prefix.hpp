#pragma once

#include <string_view>

#include "text/ascii.hpp"

namespace urigram {

inline constexpr std::string_view half_way_prefix = "i-";

constexpr bool has_half_way_prefix(std::string_view scheme) noexcept {
  return ascii::equal_ignoring_case(scheme.substr(0, half_way_prefix.size()), half_way_prefix);
}

}  // namespace urigram

#pragma once

#include <cstddef>
#include <cstdint>

namespace urigram {

/// Offsets are 32 bits wide, so text of 4 GiB or more is refused.
inline constexpr std::size_t max_size = UINT32_MAX;

/// Where the components lie. The offsets never decrease, and an absent part has no width:
///
///     scheme: //userinfo@ host :port /path ?query #fragment
///            ^           ^    ^     ^     ^      ^
///     scheme_end  host_begin  |  path_begin |  query_end
///                          host_end      path_end
struct Layout {
  std::uint32_t scheme_end = 0;
  std::uint32_t host_begin = 0;
  std::uint32_t host_end = 0;
  std::uint32_t path_begin = 0;
  std::uint32_t path_end = 0;
  std::uint32_t query_end = 0;

  friend bool operator==(const Layout&, const Layout&) = default;
};

}  // namespace urigram

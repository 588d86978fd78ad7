#pragma once

#include <urigram/export.h>

#include <compare>
#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/reference.hpp>

namespace urigram {

/// The operators and `std::hash` look at the bytes as written (RFC 3986 section 6.2.1).
inline bool operator==(const ViewArgument& a, const ViewArgument& b) noexcept {
  return a.str() == b.str();
}
inline std::strong_ordering operator<=>(const ViewArgument& a, const ViewArgument& b) noexcept {
  return a.str() <=> b.str();
}

URIGRAM_API std::ostream& operator<<(std::ostream& stream, const ViewArgument& reference);

/// These three look at the bytes of the normal forms as URIs, but allocate nothing.
URIGRAM_API bool equivalent(const ViewArgument& a, const ViewArgument& b,
                            const Normalization& how = {}) noexcept;
URIGRAM_API std::strong_ordering compare_normalized(const ViewArgument& a, const ViewArgument& b,
                                                    const Normalization& how = {}) noexcept;
URIGRAM_API std::size_t hash_normalized(const ViewArgument& reference,
                                        const Normalization& how = {}) noexcept;

/// For containers in which equivalent references are one key.
struct NormalizedEqual {
  using is_transparent = void;
  Normalization how;
  bool operator()(const ViewArgument& a, const ViewArgument& b) const noexcept {
    return equivalent(a, b, how);
  }
};

struct NormalizedLess {
  using is_transparent = void;
  Normalization how;
  bool operator()(const ViewArgument& a, const ViewArgument& b) const noexcept {
    return std::is_lt(compare_normalized(a, b, how));
  }
};

struct NormalizedHash {
  using is_transparent = void;
  Normalization how;
  std::size_t operator()(const ViewArgument& key) const noexcept {
    return hash_normalized(key, how);
  }
};

}  // namespace urigram

template <>
struct std::hash<urigram::View> {
  std::size_t operator()(const urigram::ViewArgument& key) const noexcept {
    return std::hash<std::string_view>{}(key.str());
  }
};

template <>
struct std::hash<urigram::Reference> : std::hash<urigram::View> {};

#pragma once

#include <urigram/portability.h>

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
  return a.str().compare(b.str()) <=> 0;
}
inline bool operator==(const ViewArgument& a, std::string_view b) noexcept { return a.str() == b; }
inline std::strong_ordering operator<=>(const ViewArgument& a, std::string_view b) noexcept {
  return a.str().compare(b) <=> 0;
}

URIGRAM_API std::ostream& operator<<(std::ostream& stream, const ViewArgument& reference);

/// What `std::hash` gives. Both hashes have a random key, and so differ from process to process.
URIGRAM_API std::size_t hash_as_written(const ViewArgument& reference) noexcept;

/// These three look at the bytes of the normal forms as URIs. They allocate only to convert a
/// domain name.
URIGRAM_API bool equivalent(const ViewArgument& a, const ViewArgument& b,
                            const Normalization& how = {});
URIGRAM_API std::strong_ordering compare_normalized(const ViewArgument& a, const ViewArgument& b,
                                                    const Normalization& how = {});
URIGRAM_API std::size_t hash_normalized(const ViewArgument& reference,
                                        const Normalization& how = {});

/// For containers in which equivalent references are one key.
struct NormalizedEqual {
  using is_transparent = void;
  Normalization how;
  bool operator()(const ViewArgument& a, const ViewArgument& b) const {
    return equivalent(a, b, how);
  }
};

struct NormalizedLess {
  using is_transparent = void;
  Normalization how;
  bool operator()(const ViewArgument& a, const ViewArgument& b) const {
    return std::is_lt(compare_normalized(a, b, how));
  }
};

struct NormalizedHash {
  using is_transparent = void;
  Normalization how;
  std::size_t operator()(const ViewArgument& key) const { return hash_normalized(key, how); }
};

}  // namespace urigram

template <>
struct std::hash<urigram::View> {
  std::size_t operator()(const urigram::ViewArgument& key) const noexcept {
    return urigram::hash_as_written(key);
  }
};

template <>
struct std::hash<urigram::Reference> : std::hash<urigram::View> {};

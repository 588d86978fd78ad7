#pragma once

// Most targets are some start of the base followed by some end of the reference. The vector kernel
// finds where the two meet, and leaves every other case to the full algorithm.

#include <cstdint>
#include <urigram/view.hpp>

#include "simd/dispatch.hpp"

namespace urigram {

struct Seam {
  /// How much of the base the target starts with; 0 if no seam was found.
  std::uint32_t inherited = 0;
  /// How much of the reference it leaves out: a leading "./" or "../../".
  std::uint32_t skipped = 0;
};

URIGRAM_KERNEL(Seam find_seam(const View& base, const View& reference) noexcept)

/// For a base with a scheme, and a reference with no scheme but with an authority or a path.
inline Seam find_seam(const View& base, const View& reference) noexcept {
  return URIGRAM_DISPATCH(find_seam)(base, reference);
}

}  // namespace urigram

#include "cli/input/find_all.hpp"

#include "simd/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cli/input/kernels/find_all.cpp"
#include <hwy/foreach_target.h>

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

/// A branch on each bit would be mispredicted, so offsets are written a whole group at a time, and
/// the surplus is overwritten later.
HWY_INLINE std::uint16_t* write_places(Bits bits, std::size_t begin, std::uint16_t* out) {
  std::uint16_t* const end = out + std::popcount(bits);
  do {
    for (std::size_t i = 0; i < ByteOffsets::group; ++i, bits &= bits - 1) {
      *out++ = static_cast<std::uint16_t>(begin + lowest(bits));
    }
  } while (bits != 0);
  return end;
}

}  // namespace

void find_all(std::string_view text, char byte, ByteOffsets& places) noexcept {
  std::uint16_t* out = places.offsets.data();
  std::size_t begin = 0;
  for (; begin + Block::width <= text.size(); begin += Block::width) {
    out = write_places(Block({text.data() + begin, Block::width}).equal(byte), begin, out);
  }
  const Block last(text.substr(begin));
  out = write_places(last.equal(byte) & last.text(), begin, out);
  places.count = static_cast<std::size_t>(out - places.offsets.data());
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

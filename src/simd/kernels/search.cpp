#include "simd/search.hpp"
#include "simd/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/kernels/search.cpp"
#include <hwy/foreach_target.h>

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept {
  const Block block(text);
  return block.in(set)&block.text();
}

std::uint64_t pairs_mask(std::string_view text, const PairFilter& filter) noexcept {
  return Neighbours(text).in(filter);
}

std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept {
  if (text.size() <= Block::width) return std::min(lowest(Block(text).in(set)), text.size());
  // The last block overlaps the one before it.
  const std::size_t last = text.size() - Block::width;
  for (std::size_t begin = 0;; begin = std::min(begin + Block::width, last)) {
    const Bits members = Block({text.data() + begin, Block::width}).in(set);
    if (members != 0 || begin == last) return begin + lowest(members);
  }
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

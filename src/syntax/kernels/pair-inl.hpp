// A text of under 128 bytes, as most references are, held as its first and last 64. Searching it
// takes no branch on its size, which the processor could not predict.

#if defined(URIGRAM_PAIR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_PAIR_INL
#undef URIGRAM_PAIR_INL
#else
#define URIGRAM_PAIR_INL
#endif

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

class Pair {
 public:
  static constexpr std::size_t max_size = 2 * Block::width - 1;

  /// `text` is not empty, and `first` is its first block.
  HWY_INLINE Pair(std::string_view text, const Block& first)
      : size_(text.size()), first_(first), last_(first.last_beside(text)) {}

  /// The set has no NUL.
  HWY_INLINE bool all_in(const CharSet& ascii) const { return Block::all_in(ascii, first_, last_); }

  struct Found {
    /// The text's size if there is none.
    std::size_t first;
    int count;
  };

  template <char C>
  HWY_INLINE Found find() const {
    return join(first_.equal<C>(), last_.equal<C>());
  }
  HWY_INLINE Found find_not_in(const CharSet& ascii) const {
    return join(first_.not_in(ascii), last_.not_in(ascii));
  }

 private:
  HWY_INLINE Found join(Bits front, Bits last) const {
    const std::size_t shared = 2 * first_.size() - size_;
    const Bits back = last >> 1 >> (shared - 1);
    const std::size_t first = lowest(front) + (lowest(back) & -std::size_t{front == 0});
    return {least(first, size_), std::popcount(front) + std::popcount(back)};
  }

  std::size_t size_;
  const Block& first_;
  Block last_;
};

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif

#include "simd/search.hpp"

namespace urigram {

std::size_t scalar::find_first_in(std::string_view text, const CharSet& set) noexcept {
  std::size_t index = 0;
  while (index < text.size() && !set.contains(text[index])) ++index;
  return index;
}

std::uint64_t scalar::members_mask(std::string_view text, const CharSet& set) noexcept {
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i < text.size() && i < 64; ++i) {
    mask |= std::uint64_t{set.contains(text[i])} << i;
  }
  return mask;
}

std::uint64_t scalar::pairs_mask(std::string_view text, const PairFilter& filter) noexcept {
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i + 1 < text.size() && i < mask_width; ++i) {
    mask |= std::uint64_t{filter.passes(text[i], text[i + 1])} << i;
  }
  return mask;
}

std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept {
  return URIGRAM_DISPATCH(find_first_in)(text, set);
}

std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept {
  return URIGRAM_DISPATCH(members_mask)(text, set);
}

std::uint64_t pairs_mask(std::string_view text, const PairFilter& filter) noexcept {
  return URIGRAM_DISPATCH(pairs_mask)(text, filter);
}

}  // namespace urigram

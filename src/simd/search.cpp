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

std::size_t find_first_in(std::string_view text, const CharSet& set) noexcept {
  return URIGRAM_DISPATCH(find_first_in)(text, set);
}

std::uint64_t members_mask(std::string_view text, const CharSet& set) noexcept {
  return URIGRAM_DISPATCH(members_mask)(text, set);
}

}  // namespace urigram

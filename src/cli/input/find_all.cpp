#include "cli/input/find_all.hpp"

namespace urigram {

void scalar::find_all(std::string_view text, char byte, ByteOffsets& places) noexcept {
  places.count = 0;
  for (auto at = text.find(byte); at != std::string_view::npos; at = text.find(byte, at + 1)) {
    places.offsets[places.count++] = static_cast<std::uint16_t>(at);
  }
}

void find_all(std::string_view text, char byte, ByteOffsets& places) noexcept {
  URIGRAM_DISPATCH(find_all)(text, byte, places);
}

}  // namespace urigram

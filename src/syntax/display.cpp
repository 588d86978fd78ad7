#include <urigram/display.hpp>

#include "generated/characters.hpp"
#include "syntax/ascii.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"

namespace urigram {

std::string printable(std::string_view text) {
  static constexpr CharSet doubtful = CharSet::where(
      [](unsigned char byte) { return byte >= 0x80 || code_points::control.contains(byte); });
  std::string shown;
  std::size_t copied = 0;
  for (std::size_t i = find_first_in(text, doubtful); i < text.size();) {
    const auto [code_point, size] = utf8::decode(text.substr(i));
    const std::size_t next = i + (size > 0 ? size : 1);
    if (size == 0 || code_points::control.contains(code_point) ||
        code_points::unseen.contains(code_point)) {
      shown += text.substr(copied, i - copied);
      shown += size > 1 ? "\\u{" + ascii::hex(code_point, 4) + "}"
                        : "\\x" + ascii::hex(static_cast<unsigned char>(text[i]), 2);
      copied = next;
    }
    i = next;
  }
  shown += text.substr(copied);
  return shown;
}

}  // namespace urigram

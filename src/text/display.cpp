#include <urigram/display.hpp>

#include "generated/characters.hpp"
#include "simd/search.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram {

std::size_t printable_prefix(std::string_view text) noexcept {
  static constexpr CharSet doubtful = CharSet::where(
      [](unsigned char byte) { return byte >= 0x80 || code_points::control.contains(byte); });
  std::size_t end = find_first_in(text, doubtful);
  while (end < text.size()) {
    const auto [code_point, size] = utf8::decode(text.substr(end));
    if (size == 0 || code_points::control.contains(code_point) ||
        code_points::unseen.contains(code_point)) {
      break;
    }
    end += size;
  }
  return end;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (true) {
    const std::size_t plain = printable_prefix(text);
    shown += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return shown;
    const auto [code_point, size] = utf8::decode(text);
    shown += size > 1 ? "\\u{" + ascii::hex(code_point, 4) + "}"
                      : "\\x" + ascii::hex(static_cast<unsigned char>(text[0]), 2);
    text.remove_prefix(size > 1 ? size : 1);
  }
}

std::string describe(char32_t found) {
  if (found == found_end) return "the end of the input";
  if (found >= found_byte) return "the byte 0x" + ascii::hex(found - found_byte, 2);
  if (found == ' ') return "a space";
  if (found == '"') return "a quotation mark";
  if (found > ' ' && found < 0x7F) return {'"', static_cast<char>(found), '"'};
  return "U+" + ascii::hex(found, 4);
}

}  // namespace urigram

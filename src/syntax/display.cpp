#include <urigram/display.hpp>

#include "generated/characters.hpp"
#include "syntax/ascii.hpp"
#include "syntax/utf8.hpp"

namespace urigram {

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const auto [code_point, size] = utf8::decode(text);
    const bool is_hidden =
        code_points::control.contains(code_point) || code_points::unseen.contains(code_point);
    if (size > 0 && !is_hidden) {
      shown += text.substr(0, size);
    } else if (size > 1) {
      shown += "\\u{" + ascii::hex(code_point, 4) + "}";
    } else {
      shown += "\\x" + ascii::hex(static_cast<unsigned char>(text.front()), 2);
    }
    text.remove_prefix(size > 0 ? size : 1);
  }
  return shown;
}

}  // namespace urigram

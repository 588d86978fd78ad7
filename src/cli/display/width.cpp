#include "cli/display/width.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {

std::size_t display_width(std::string_view text) {
  if (is_ascii(text)) return text.size();
  // Output is UTF-8 whatever the user's locale is.
  static const locale_t utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8_locale);
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code_point, size] = utf8::decode(text);
    const int columns = code_point < 0x80 ? 1 : wcwidth(static_cast<wchar_t>(code_point));
    width += columns < 0 ? 1 : static_cast<std::size_t>(columns);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  uselocale(before);
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result(times * text.size(), ' ');
  for (char* end = result.data(); times != 0; --times) {
    for (const char c : text) *end++ = c;
  }
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

}  // namespace urigram::cli

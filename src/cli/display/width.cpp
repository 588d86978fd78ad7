#include "cli/display/width.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "syntax/utf8.hpp"

namespace urigram::cli {
namespace {

std::size_t width_of(char32_t code_point) {
  if (code_point < 0x80) return 1;
  // Output is UTF-8 whatever the user's locale is.
  static const locale_t utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8_locale);
  const int width = wcwidth(static_cast<wchar_t>(code_point));
  uselocale(before);
  return width < 0 ? 1 : static_cast<std::size_t>(width);
}

}  // namespace

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const utf8::Character character = utf8::decode(text);
    width += width_of(character.code_point);
    text.remove_prefix(std::max<std::size_t>(character.size, 1));
  }
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

}  // namespace urigram::cli

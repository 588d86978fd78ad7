#include "editing/windows_names.hpp"

#include <algorithm>
#include <initializer_list>

#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

/// Windows opens a device for `NUL` in any folder, and also for `nul.txt` and `NUL .txt`.
bool is_windows_device(std::string_view name) noexcept {
  std::string_view stem = name.substr(0, name.find('.'));
  stem = stem.substr(0, stem.find_last_not_of(' ') + 1);
  const auto is_any = [](std::string_view text, std::initializer_list<std::string_view> names) {
    return std::any_of(names.begin(), names.end(), [&](std::string_view each) {
      return ascii::equal_ignoring_case(text, each);
    });
  };
  if (!is_any(stem.substr(0, 3), {"COM", "LPT"})) {
    return is_any(stem, {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", "CLOCK$"});
  }
  const std::string_view number = stem.substr(3);
  return (number.size() == 1 && chars::digit.contains(number[0])) ||
         is_any(number, {"\u00B9", "\u00B2", "\u00B3"});
}

}  // namespace

std::string_view windows_character_fault(std::string_view name) noexcept {
  if (name.find(':') != std::string_view::npos) {
    return "on Windows, a colon after the drive starts the name of a stream";
  }
  const auto is_reserved = [](unsigned char c) {
    return c < ' ' ||
           std::string_view("\"*<>?|").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (std::any_of(name.begin(), name.end(), is_reserved)) {
    return R"(a Windows name cannot hold a control character or any of " * < > ? |)";
  }
  return utf8::valid_prefix(name) != name.size() ? "a Windows name must be valid UTF-8" : "";
}

std::string_view windows_name_fault(std::string_view name) noexcept {
  if (name.ends_with('.') || name.ends_with(' ')) {
    return "Windows drops a dot or a space that ends a name, and would open another file";
  }
  if (is_windows_device(name)) return "on Windows, this name is a device and no file";
  return windows_character_fault(name);
}

}  // namespace urigram

#include "syntax/wording.hpp"

#include <algorithm>
#include <vector>

#include "generated/characters.hpp"
#include "syntax/ascii.hpp"
#include "syntax/utf8.hpp"

namespace urigram {
namespace {

bool is_visible_ascii(char32_t found) { return found > ' ' && found < 0x7F; }

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) {
    if (!text.empty()) text += &item == &items.back() ? " or " : ", ";
    text += item;
  }
  return text;
}

}  // namespace

std::string describe(char32_t found) {
  if (found == found_end) return "the end of the input";
  if (found >= found_byte) return "the byte 0x" + ascii::hex(found - found_byte, 2);
  if (found == ' ') return "a space";
  if (found == '"') return "a quotation mark";
  if (is_visible_ascii(found)) return {'"', static_cast<char>(found), '"'};
  return "U+" + ascii::hex(found, 4);
}

std::string describe(const CharSet& allowed) {
  static constexpr CharSet escape("%");
  std::string others;
  for (char c = '!'; c <= '~'; ++c) {
    if (allowed.contains(c)) others += c;
  }
  const bool has_non_ascii =
      allowed.contains(utf8::lead_byte(code_points::ucschar.ranges[0].first));
  std::vector<std::string> items;
  const auto name = [&](const CharSet& kind, const char* words) {
    const auto is_of_kind = [&](char c) { return kind.contains(c); };
    const auto count = std::count_if(others.begin(), others.end(), is_of_kind);
    if (static_cast<std::size_t>(count) != kind.size()) return;
    items.emplace_back(words);
    std::erase_if(others, is_of_kind);
  };
  name(chars::alpha, "a letter");
  name(chars::hexdig, "a hexadecimal digit");
  name(chars::digit, "a digit");
  name(escape, "an escape");
  if (has_non_ascii) items.emplace_back("a ucschar");
  if (others.size() == 1) items.push_back(describe(others.front()));
  if (others.size() > 1) items.push_back("one of " + others);
  return items.empty() ? "nothing more" : listed(items);
}

}  // namespace urigram

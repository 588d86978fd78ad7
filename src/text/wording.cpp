#include "text/wording.hpp"

#include <bit>

#include "text/ascii.hpp"

namespace urigram {
namespace {

bool is_visible_ascii(char32_t found) { return found > ' ' && found < 0x7F; }

constexpr Choices choices_of(const CharSet& set) {
  return Choices([&](char c) { return set.contains(c); });
}

struct Kind {
  Choices members;
  std::string_view words;
};

constexpr Kind kinds[] = {{choices_of(chars::alpha), "a letter"},
                          {choices_of(chars::hexdig), "a hexadecimal digit"},
                          {choices_of(chars::digit), "a digit"},
                          {choices_of(CharSet("%")), "an escape"}};

// Removes the characters of a kind, if they are all there.
bool take(Choices& choices, const Choices& kind) {
  const auto [low, high] = kind.visible;
  if (((low & ~choices.visible[0]) | (high & ~choices.visible[1])) != 0) return false;
  choices.visible = {choices.visible[0] ^ low, choices.visible[1] ^ high};
  return true;
}

void append_characters(std::string& out, const Choices& choices) {
  for (const int word : {0, 1}) {
    for (std::uint64_t bits = choices.visible[word]; bits != 0; bits &= bits - 1) {
      out += static_cast<char>(64 * word + std::countr_zero(bits));
    }
  }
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

void append_description(std::string& out, Choices choices) {
  std::array<std::string_view, std::size(kinds) + 2> items;
  std::size_t count = 0;
  for (const Kind& kind : kinds) {
    if (take(choices, kind.members)) items[count++] = kind.words;
  }
  if (choices.has_ucschar) items[count++] = "a ucschar";
  const int others = std::popcount(choices.visible[0]) + std::popcount(choices.visible[1]);
  if (others != 0) items[count++] = others == 1 ? "" : "one of ";
  if (count == 0) out += "nothing more";
  for (std::size_t i = 0; i < count; ++i) {
    if (i != 0) out += i + 1 == count ? " or " : ", ";
    out += items[i];
  }
  append_characters(out, choices);
  if (others == 1) out.replace(out.size() - 1, 1, describe(out.back()));
}

std::string describe(const CharSet& allowed) {
  std::string words;
  append_description(words, choices_of(allowed));
  return words;
}

}  // namespace urigram

#include "automaton/refusal.hpp"

#include <span>
#include <urigram/display.hpp>
#include <utility>

#include "generated/characters.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

struct NamedSet {
  ByteSet members;
  std::string_view words;
};

constexpr ByteSet any_letter(chars::alpha);
constexpr ByteSet lower_case_letter =
    any_letter & ByteSet::visible_where([](char c) { return ascii::to_lower(c) == c; });
constexpr NamedSet named_sets[] = {{any_letter, "a letter"},
                                   {ByteSet(chars::hexdig), "a hexadecimal digit"},
                                   {lower_case_letter, "a lower-case letter"},
                                   {any_letter - lower_case_letter, "an upper-case letter"},
                                   {ByteSet(chars::digit), "a digit"},
                                   {ByteSet(" "), "a space"}};

/// Such as "%x09-0A / %x0D".
std::string as_abnf(const ByteSet& bytes) {
  std::string ranges;
  bytes.for_each([&](unsigned char byte) {
    if (byte == 0 || !bytes.contains(byte - 1)) {
      ranges += (ranges.empty() ? "%x" : " / %x") + ascii::hex(byte, 2);
    } else if (byte == 0xFF || !bytes.contains(byte + 1)) {
      ranges += "-" + ascii::hex(byte, 2);
    }
  });
  return ranges;
}

/// Appends "A, B or C", and returns whether there was anything to list.
bool append_list(std::string& out, ByteSet bytes, std::span<const std::string_view> phrases) {
  std::array<std::string_view, std::size(named_sets) + Expected().phrases.size() + 2> items;
  std::size_t count = 0;
  for (const NamedSet& set : named_sets) {
    if (!(set.members - bytes).empty()) continue;
    bytes = bytes - set.members;
    items[count++] = set.words;
  }
  for (const std::string_view phrase : phrases) {
    if (!phrase.empty()) items[count++] = phrase;
  }
  constexpr ByteSet visible(chars::vchar);
  std::string unprintable;
  if (!(bytes - visible).empty()) items[count++] = unprintable = as_abnf(bytes - visible);

  // The remaining characters come last, where none can be mistaken for the list's own commas.
  std::array<char, 128> characters;
  std::size_t size = 0;
  (bytes & visible).for_each([&](unsigned char c) { characters[size++] = static_cast<char>(c); });
  if (size != 0) items[count++] = size == 1 ? "" : "one of ";
  for (std::size_t i = 0; i < count; ++i) {
    if (i != 0) out += i + 1 == count ? " or " : ", ";
    out += items[i];
  }
  if (size == 1) {
    out += describe(static_cast<char32_t>(characters[0]));
  } else {
    out.append(characters.data(), size);
  }
  return count != 0;
}

}  // namespace

Expected expected_at(const Table& table, Table::State state) {
  Expected expected{.may_end = table.is_accepting(state)};
  for (unsigned byte = 0; byte < 256; ++byte) {
    if (table.next(state, static_cast<char>(byte)) == Table::dead) continue;
    if (byte < 0x80) {
      expected.add(static_cast<unsigned char>(byte));
    } else {
      expected.phrases[0] = "most characters beyond ASCII";
    }
  }
  return expected;
}

void append_expected(std::string& out, const Expected& expected) {
  const bool holds_more = append_list(out, expected.inside, expected.phrases);
  if (!holds_more) out += "nothing more";
  if (expected.after.empty()) {
    if (holds_more && expected.may_end) out += ", or nothing more";
    return;
  }
  out += holds_more ? " and, to end it, " : " before ";
  const std::string_view end = expected.may_end ? "the end of the input" : "";
  append_list(out, expected.after, {&end, 1});
}

Error refusal(std::string_view text, std::size_t offset, std::string_view rule_name,
              std::string_view citation, const Expected& expected, bool is_utf8) {
  const bool is_at_end = offset == text.size();
  char32_t found = is_at_end ? found_end : static_cast<unsigned char>(text[offset]);
  if (!is_at_end && found >= 0x80) found = is_utf8 ? found_at(text, offset) : found_byte + found;
  std::string message =
      "found " + describe(found) + " in " + std::string(rule_name) + ", where the grammar allows ";
  append_expected(message, expected);
  if (!citation.empty()) message += " (" + printable(citation) + ")";
  return {is_at_end ? ErrorCode::unexpected_end : ErrorCode::invalid_character, offset,
          Component::none, std::move(message)};
}

}  // namespace urigram

// Shrinking has turned every character that does not matter into the filler, so the characters and
// words that are left are the cause.

#include "tester/triage/cause.hpp"

#include <algorithm>
#include <set>
#include <urigram/display.hpp>
#include <urigram/host.hpp>

#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

std::string in_quotes(std::string_view text) { return "'" + printable(text) + "'"; }

/// As a finding's input shows it, with `a` for the filler.
std::string quoted_form(std::string_view text, char filler) {
  std::string form(text);
  std::replace(form.begin(), form.end(), filler, 'a');
  return in_quotes(form);
}

Trait pattern(const std::string& description, std::string_view family) {
  return {description + " in the {}", std::string(family)};
}

Trait character(const std::string& description, std::string_view family) {
  return {description + " in the {}", std::string(family), true};
}

std::string non_ascii_description(std::string_view token) {
  const utf8::Character decoded = utf8::decode(token);
  if (decoded.size == 0) return "ill-formed UTF-8";
  if (code_points::bidi_formatting.contains(decoded.code_point))
    return "a bidi formatting character";
  if (code_points::iprivate.contains(decoded.code_point)) return "a private-use character";
  if (!code_points::ucschar.contains(decoded.code_point)) return "a character outside ucschar";
  return decoded.size == 4 ? "a character past U+FFFF" : "a non-ASCII character";
}

/// Shrinking turns an escape into `%41`, `%4a` and so on if any escape of that kind triggers the
/// fault.
std::string escape_description(std::string_view token) {
  if (token == "%41") return "an escape";
  if (ascii::hex_value(token[1]) >= 8) return "an escaped non-ASCII byte";
  if (token == "%4a" || token == "%5e") return "an escape in lower case";
  if (token == "%4A" || token == "%5E") return "an escape in upper case";
  return in_quotes(token);
}

std::string joined_descriptions(const std::set<std::string>& descriptions) {
  std::string list;
  for (const std::string& description : descriptions)
    list += (list.empty() ? "" : " with ") + description;
  return list;
}

std::optional<Trait> trait_of_characters(std::string_view value, const CharSet& ordinary) {
  std::set<std::string> descriptions;
  std::optional<Trait> oddest;
  for (const std::string_view token : tokens_of(value)) {
    if (ordinary.contains(token[0])) continue;
    Trait trait = trait_of_character(token);
    descriptions.insert(trait.description.substr(0, trait.description.rfind(" in the")));
    if (!oddest || !is_alphanumeric(token[0])) oddest = std::move(trait);
  }
  if (!oddest) return std::nullopt;
  const bool is_word = descriptions.size() > 2 && oddest->family == letter_family;
  if (is_word) return pattern(in_quotes(value), "some words in the {}");
  return character(joined_descriptions(descriptions), oddest->family);
}

/// Where the groups are all plain, it is their number and order that matter.
Trait layout_trait(std::string_view literal, char filler) {
  const auto family = [literal]() -> std::string_view {
    if (literal.find(']') != literal.size() - 1) return "misplaced brackets around the {}";
    if (literal.find('.') != std::string_view::npos) return "dotted forms of the {}";
    const std::size_t gap = literal.find("::");
    if (gap == std::string_view::npos) return "forms of the {} without '::'";
    return gap == literal.rfind("::") ? "forms of the {} with '::'"
                                      : "forms of the {} with '::' twice";
  };
  return {"the {} " + quoted_form(literal, filler), std::string(family())};
}

Trait trait_of_literal(std::string_view literal, Region region, char filler) {
  if (has_zone(literal)) {
    return pattern("a zone identifier", "a zone identifier in the {}");
  }
  if (literal.find('%') != std::string_view::npos) return trait_of_character("%");
  std::string_view inside = literal.substr(literal.starts_with("[v") ? 2 : 1);
  inside = inside.substr(0, inside.rfind(']'));
  if (auto foreign =
          trait_of_characters(inside, chars::digit | CharSet(std::string(".:") + filler))) {
    return *foreign;
  }
  std::set<std::string> groups;
  bool is_padded = false;
  for (const std::string_view group : split_at(inside, ".:")) {
    const bool is_plain =
        group.empty() || (group.size() == 1 && (group[0] == filler || group <= "1"));
    if (!is_plain) groups.insert(quoted_form(group, filler));
    is_padded = is_padded || (!is_plain && group[0] == '0');
  }
  if (groups.empty()) return layout_trait(literal, filler);
  if (is_padded) return pattern(joined_descriptions(groups), "leading zeros in the {}");
  const bool is_dotted = region == Region::ipv6 && inside.find('.') != std::string_view::npos;
  return pattern(joined_descriptions(groups),
                 is_dotted ? "some octets in the {}" : "some groups in the {}");
}

std::optional<Trait> trait_of_segments(std::string_view path, char filler) {
  if (auto foreign = trait_of_characters(path, CharSet(std::string("./") + filler))) return foreign;
  std::set<std::string> descriptions;
  if (path.find("//") != std::string_view::npos) descriptions.insert("an empty segment");
  for (const std::string_view segment : split_at(path, "/")) {
    if (segment == "." || segment == "..") {
      descriptions.insert("the segment " + in_quotes(segment));
    } else if (segment.find('.') != std::string_view::npos) {
      descriptions.insert("a dot within a segment");
    }
  }
  if (descriptions.empty()) return std::nullopt;
  return pattern(joined_descriptions(descriptions), "dots and slashes in the {}");
}

}  // namespace

bool is_future_literal(std::string_view host) {
  return host.starts_with("[v") || host.starts_with("[V");
}

bool has_zone(std::string_view host) {
  const std::size_t percent = host.find('%');
  return host.starts_with('[') && host.ends_with(']') && percent != std::string_view::npos &&
         parse_ipv6(host.substr(1, percent - 1));
}

Trait trait_of_character(std::string_view token) {
  const char first = token[0];
  if (static_cast<unsigned char>(first) >= 0x80) {
    return character(non_ascii_description(token), "non-ASCII text in the {}");
  }
  if (is_escape(token)) return character(escape_description(token), "escapes in the {}");
  if (first == '%') return character("a stray '%'", "broken escapes in the {}");
  if (first == ' ') return character("a space", space_family);
  if (first >= '\t' && first <= '\r') return character(in_quotes(token), space_family);
  if (code_points::control.contains(static_cast<char32_t>(first))) {
    return character(in_quotes(token), control_family);
  }
  if (first == 'B' || first == 'G') return character("a capital", letter_family);
  if (first == 'b' || first == 'd') return character("a letter", letter_family);
  if (is_alphanumeric(first)) return character(in_quotes(token), letter_family);
  for (const std::string_view pair : {"[]", "{}", "()", "<>"}) {
    if (pair.find(first) == std::string_view::npos) continue;
    return character(in_quotes(pair.substr(0, 1)) + " or " + in_quotes(pair.substr(1)),
                     punctuation_family);
  }
  return character(in_quotes(token), punctuation_family);
}

std::optional<Trait> trait_of(std::string_view value, Region region, char filler) {
  // Nothing this long is left by shrinking unless its length matters.
  constexpr std::size_t long_text = 24;
  constexpr std::size_t long_literal = 48;
  if (value.size() > (is_literal(region) ? long_literal : long_text)) {
    return Trait{std::string(long_family), std::string(long_family)};
  }
  if (is_literal(region)) return trait_of_literal(value, region, filler);
  if (region == Region::path) return trait_of_segments(value, filler);
  if (region == Region::port) {
    if (!is_number(value)) return trait_of_characters(value, chars::digit);
    if (value.size() > 1 && value[0] == '0') return pattern("a leading zero", number_family);
    return pattern("the number " + std::string(value), number_family);
  }
  if (region == Region::host && value.size() > 1 && chars::digit.contains(value[0])) {
    return Trait{"a {} like " + quoted_form(value, filler), std::string(address_family)};
  }
  const bool is_word =
      std::all_of(value.begin(), value.end(), [](char c) { return ascii::to_upper(c) != c; });
  if (region == Region::scheme && is_word && value.size() > 1 && value[1] != filler) {
    return std::nullopt;
  }
  if (auto characters = trait_of_characters(value, CharSet(std::string_view(&filler, 1))))
    return characters;
  if (value.empty()) return std::nullopt;
  return Trait{std::string(long_family), std::string(long_family)};
}

}  // namespace urigram::testing

#include "tester/triage/oddities.hpp"

#include <algorithm>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"
#include "tester/triage/traits.hpp"

namespace urigram::testing {
namespace {

bool is_valid(Component component, std::string_view value) {
  constexpr std::array productions = {
      Production::scheme, Production::iuserinfo, Production::ihost,    Production::port,
      Production::ipath,  Production::iquery,    Production::ifragment};
  return check(value, productions.at(static_cast<std::size_t>(component))).has_value();
}

bool contains(std::string_view value, std::string_view piece) {
  return value.find(piece) != std::string_view::npos;
}

bool has_stray_percent(std::string_view value) {
  if (!contains(value, "%")) return false;
  const std::vector<std::string_view> tokens = tokens_of(value);
  return std::find(tokens.begin(), tokens.end(), "%") != tokens.end();
}

bool has_dot_segment(std::string_view path) {
  const std::vector<std::string_view> segments = split_at(path, "/");
  return std::any_of(segments.begin(), segments.end(),
                     [](std::string_view segment) { return segment == "." || segment == ".."; });
}

bool has_padded_number(std::string_view host) {
  const std::vector<std::string_view> words = split_at(host, ".:[]");
  return std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() > 1 && word[0] == '0' && is_number(word);
  });
}

unsigned as_bits(std::initializer_list<bool> flags) {
  unsigned bits = 0;
  for (const bool flag : flags) bits = bits << 1U | (flag ? 1U : 0U);
  return bits;
}

/// The literal with plain groups, so that only their number and order can be wrong.
std::string layout_of(std::string_view literal) {
  std::string layout;
  for (const char c : literal) {
    const bool is_in_group = !contains(".:[]", {&c, 1});
    if (!is_in_group || !layout.ends_with('1')) layout += is_in_group ? '1' : c;
  }
  return layout;
}

bool is_one_literal(std::string_view host) {
  return host.starts_with('[') && host.find(']') == host.size() - 1;
}

/// The ways in which a bracketed host can be invalid, each of which has a check of its own.
unsigned defects_of(std::string_view host) {
  if (!is_one_literal(host)) return as_bits({contains(host, "[") || contains(host, "]")});
  // A parser that takes a literal this short has none of those checks.
  if (host.size() <= 3 || is_future_literal(host)) return 0;
  const std::vector<std::string_view> words = split_at(host, ".:[]");
  const bool has_long_group = std::any_of(words.begin(), words.end(),
                                          [](std::string_view word) { return word.size() > 4; });
  const bool is_ill_laid = !is_valid(Component::host, layout_of(host));
  const std::size_t gap = host.find("::");
  const bool has_gap = gap != std::string_view::npos;
  return as_bits({has_long_group, is_ill_laid && !has_gap, is_ill_laid && has_gap,
                  gap != host.rfind("::"), false});
}

/// What is inside each kind of literal has a check of its own, unless the parser takes even `[v]`.
bool leaves_the_future(std::string_view before, std::string_view after) {
  return is_future_literal(before) && is_one_literal(before) && before.size() > 3 &&
         after.starts_with('[') && !is_future_literal(after);
}

/// The shapes that parsers treat specially, and that deleting characters can bring about.
unsigned quirks_of(Component component, std::string_view value) {
  switch (component) {
    case Component::scheme: return as_bits({!value.empty() && !chars::alpha.contains(value[0])});
    case Component::port: return as_bits({value.starts_with('0')});
    case Component::host:
      return as_bits({has_padded_number(value), contains(value, ".."), contains(value, ":::"),
                      value.starts_with('.'), value.ends_with('.'), value.starts_with('-'),
                      value.ends_with('-'), value.starts_with('[') && !contains(value, "]")});
    case Component::path:
      return as_bits({has_dot_segment(value), contains(value, "//"), value.ends_with('/')});
    default: return 0;
  }
}

}  // namespace

bool adds_nothing(Component component, std::string_view before, std::string_view after) {
  if (!is_valid(component, after)) {
    const bool loses_zone = has_zone(before) && !has_zone(after);
    if (loses_zone || is_valid(component, before)) return false;
    if (has_stray_percent(after) && !has_stray_percent(before)) return false;
    if (component == Component::host &&
        ((defects_of(after) & ~defects_of(before)) != 0 || leaves_the_future(before, after))) {
      return false;
    }
  }
  const unsigned quirks = quirks_of(component, after);
  return quirks == 0 || (quirks & ~quirks_of(component, before)) == 0;
}

}  // namespace urigram::testing

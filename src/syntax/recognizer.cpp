#include "syntax/recognizer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "generated/characters.hpp"
#include "generated/reference_table.hpp"
#include "syntax/automata.hpp"
#include "syntax/diagnosis.hpp"
#include "syntax/kernels.hpp"
#include "syntax/unchecked.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

using detail::Table;
using reference_table::start_of;
using reference_table::table;

/// For each rule, the state at each `ValidPrefix::End`, found by reading an example.
constexpr auto states_after_prefix = [] {
  constexpr std::string_view examples[] = {"//", "//a", "//a:a", "/a", "?", "#"};
  std::array<std::array<Table::State, std::size(examples) + 1>, all_rules.size()> states{};
  for (const Rule rule : all_rules) {
    auto& row = states[static_cast<std::size_t>(rule)];
    row[0] = start_of(rule);
    const Table::State after_scheme = table.after(row[0], "a:");
    for (std::size_t i = 0; i < std::size(examples); ++i) {
      row[i + 1] = table.after(after_scheme != Table::dead ? after_scheme : row[0], examples[i]);
    }
  }
  return states;
}();

Table::State state_at(ValidPrefix::End end, Rule rule) noexcept {
  return states_after_prefix[static_cast<std::size_t>(rule)][static_cast<std::size_t>(end)];
}

/// Reads on for as long as the text is the start of something valid.
inline Table::Progress read_on(std::string_view text, Table::Progress from, bool refuse_bidi) {
  const Table::Progress stop = table.advance(from, text);
  if (!refuse_bidi) return stop;
  const std::size_t allowed = prefix_without_bidi(text.substr(0, stop.offset), from.offset);
  return allowed < stop.offset ? table.advance(from, text.substr(0, allowed)) : stop;
}

/// False only if `text` lacks `byte`. For a text of the usual length this is a few vector
/// instructions with no branch, where `memchr` would mispredict one on the length.
bool may_contain(std::string_view text, char byte) noexcept {
  constexpr std::size_t width = 16;
  if (text.size() < width || text.size() > 6 * width) return true;
  std::array<std::uint8_t, width> found{};
  const auto is_in_block = [&](std::size_t block, std::size_t i) {
    return text[std::min(block * width, text.size() - width) + i] == byte ? 0xFF : 0;
  };
  URIGRAM_KEEP_LOOP
  for (std::size_t i = 0; i < width; ++i) {
    found[i] = static_cast<std::uint8_t>(is_in_block(0, i) | is_in_block(1, i) | is_in_block(2, i) |
                                         is_in_block(3, i) | is_in_block(4, i) | is_in_block(5, i));
  }
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(found);
  return (low | high) != 0;
}

Component component_of(Production production) {
  switch (production) {
    case Production::scheme: return Component::scheme;
    case Production::userinfo:
    case Production::iuserinfo: return Component::userinfo;
    case Production::host:
    case Production::ihost:
    case Production::ipv4_address:
    case Production::ipv6_address: return Component::host;
    case Production::port: return Component::port;
    case Production::path:
    case Production::ipath: return Component::path;
    case Production::query:
    case Production::iquery: return Component::query;
    case Production::fragment:
    case Production::ifragment: return Component::fragment;
    case Production::authority:
    case Production::iauthority: break;
  }
  return Component::none;
}

}  // namespace

std::size_t prefix_without_bidi(std::string_view text, std::size_t from) noexcept {
  constexpr auto& ranges = code_points::bidi_formatting.ranges;
  constexpr char lead = utf8::lead_byte(ranges.front().first);
  static_assert(lead == utf8::lead_byte(ranges.back().last));
  if (!may_contain(text, lead)) return text.size();
  for (std::size_t i = text.find(lead, from); i < text.size(); i = text.find(lead, i + 1)) {
    const utf8::Character character = utf8::decode(text.substr(i));
    if (code_points::bidi_formatting.contains(character.code_point)) return i + character.size - 1;
  }
  return text.size();
}

void recognize(Result<View>& result, std::string_view text, ParseOptions options,
               ValidPrefix known) noexcept {
  const Rule rule = options.rule();
  const bool is_iri = is_iri_rule(rule);
  const Table::Progress stop = read_on(text, {state_at(known.end, rule), known.size},
                                       is_iri && options.bidi() == Bidi::refuse);
  if (table.accepts(stop, text)) {
    automata::match_reference(result, text, rule);
  } else {
    result = diagnose(
        text, stop, {.is_iri = is_iri, .needs_scheme = !allows<&StartRule::without_scheme>(rule)});
  }
}

void refuse_port(Result<View>& result, std::string_view text, ParseOptions options,
                 std::uint32_t digits_end, std::uint32_t userinfo_end) noexcept {
  const ValidPrefix known{userinfo_end, ValidPrefix::End::in_userinfo};
  const char found = text[digits_end];
  const bool ends_authority =
      userinfo_end == text.size() || chars::authority_ends.contains(text[userinfo_end]);
  // Otherwise the cause may be another: a bad user name, or an address that lacks its brackets.
  if (!ends_authority || chars::ipv6address.contains(found)) {
    return recognize(result, text, options, known);
  }
  const Rule rule = options.rule();
  result = ParseError(ErrorCode::invalid_port, userinfo_end, Component::port,
                      {static_cast<char32_t>(found), state_at(known.end, rule), is_iri_rule(rule)});
}

Result<RequestTarget, ParseError> recognize_target(std::string_view text,
                                                   TargetForm form) noexcept {
  const Table::Progress stop = table.advance({start_of(form)}, text);
  if (!table.accepts(stop, text)) return diagnose_target(text, stop, form);
  const auto size = static_cast<std::uint32_t>(text.size());
  return detail::Unchecked::target(text, {.path_end = size, .query_end = size});
}

Status check(std::string_view text, Production production, Bidi bidi) noexcept {
  if (text.size() > max_size) return too_long();
  const bool is_iri = production >= Production::iauthority;
  const Table::Progress stop =
      read_on(text, {start_of(production)}, is_iri && bidi == Bidi::refuse);
  if (table.accepts(stop, text)) return {};
  return diagnose(text, stop, {.is_iri = is_iri, .component = component_of(production)});
}

}  // namespace urigram

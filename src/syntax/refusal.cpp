#include "syntax/refusal.hpp"

#include "generated/characters.hpp"
#include "syntax/automata.hpp"
#include "syntax/diagnosis.hpp"
#include "syntax/kernels.hpp"
#include "syntax/unchecked.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

using recognizer::Progress;

// Goes on as far as the text is the start of something valid.
inline Progress read_on(std::string_view text, Progress from, bool refuse_bidi) {
  const Progress stop = advance(from, text);
  if (!refuse_bidi) return stop;
  const std::size_t allowed = prefix_without_bidi(text.substr(0, stop.offset), from.offset);
  return allowed < stop.offset ? advance(from, text.substr(0, allowed)) : stop;
}

bool is_complete(Progress stop, std::string_view text) {
  return stop.offset == text.size() && recognizer::is_accepting(stop.state);
}

ParseError error_at(Progress stop, Cause cause) {
  return {cause.code, stop.offset, cause.component, detail::Stop{cause.found, stop.state}};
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
  for (std::size_t i = text.find(lead, from); i < text.size(); i = text.find(lead, i + 1)) {
    const utf8::Character character = utf8::decode(text.substr(i));
    if (code_points::bidi_formatting.contains(character.code_point)) return i + character.size - 1;
  }
  return text.size();
}

Result<View> settle(std::string_view text, Rule rule, Bidi bidi, Checked checked) noexcept {
  const bool is_iri = is_iri_rule(rule);
  const Progress from{state_at(checked.waypoint, rule), checked.offset};
  const Progress stop = read_on(text, from, is_iri && bidi == Bidi::refuse);
  if (is_complete(stop, text)) {
    return detail::Unchecked::view(text, automata::match_reference(text, rule).value());
  }
  return error_at(stop, diagnose(text, stop, {is_iri, !traits_of(rule).without_scheme}));
}

Status check(std::string_view text, Production production, Bidi bidi) noexcept {
  if (text.size() > max_size) return too_long();
  const bool is_iri = production >= Production::iauthority;
  const Progress stop =
      read_on(text, {recognizer::start(production)}, is_iri && bidi == Bidi::refuse);
  if (is_complete(stop, text)) return {};
  return error_at(stop,
                  diagnose(text, stop, {.is_iri = is_iri, .component = component_of(production)}));
}

}  // namespace urigram

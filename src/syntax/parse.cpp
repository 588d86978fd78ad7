// Three machines read a reference, all made from the one grammar. The vector kernel accepts nearly
// every valid text. re2c's automata find the components of any other, and of all where there is no
// kernel. The recognizer decides every refusal, and where it lies.

#include <algorithm>
#include <optional>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"
#include "syntax/automata.hpp"
#include "syntax/diagnosis.hpp"
#include "syntax/kernels.hpp"
#include "syntax/recognizer.hpp"
#include "syntax/scan.hpp"
#include "syntax/unchecked.hpp"
#include "syntax/utf8.hpp"

namespace urigram {
namespace {

using recognizer::Progress;

// The length of the longest prefix without a whole bidirectional formatting character, given that
// there is none before `from` (RFC 3987 section 4.1).
std::size_t prefix_without_bidi(std::string_view text, std::size_t from) {
  constexpr auto& ranges = code_points::bidi_formatting.ranges;
  constexpr char lead = utf8::lead_byte(ranges.front().first);
  static_assert(lead == utf8::lead_byte(ranges.back().last));
  for (std::size_t i = text.find(lead, from); i < text.size(); i = text.find(lead, i + 1)) {
    const utf8::Character character = utf8::decode(text.substr(i));
    if (code_points::bidi_formatting.contains(character.code_point)) return i + character.size - 1;
  }
  return text.size();
}

// Where the text goes wrong, if it does.
std::optional<Progress> find_fault(std::string_view text, Progress from, bool refuse_bidi) {
  Progress stop = recognizer::advance(from, text);
  if (refuse_bidi) {
    const std::string_view read = text.substr(0, stop.offset);
    const std::size_t allowed = prefix_without_bidi(read, from.offset);
    if (allowed < read.size()) stop = recognizer::advance(from, text.substr(0, allowed));
  }
  if (stop.offset == text.size() && recognizer::is_accepting(stop.state)) return std::nullopt;
  return stop;
}

Error too_long() { return {ErrorCode::too_long, max_size, Component::none, Error::Stop{}}; }

// The state in a component does not depend on what came before, so a short example leads to it.
Progress resume(Rule rule, Checked checked) {
  Progress progress{recognizer::start(rule)};
  if (checked.offset == 0) return progress;
  progress = recognizer::advance(progress, traits_of(rule).without_scheme ? "./" : "a:a");
  if (checked.component != Component::path) {
    progress.state =
        recognizer::next(progress.state, checked.component == Component::query ? '?' : '#');
  }
  return {progress.state, checked.offset};
}

std::optional<Layout> match(std::string_view text, Rule rule) {
  return is_iri_rule(rule) ? automata::match_iri_reference(text)
                           : automata::match_uri_reference(text);
}

bool satisfies(const View& view, Rule rule, Bidi bidi) {
  const StartRule& traits = traits_of(rule);
  return (view.has_scheme() ? traits.with_scheme : traits.without_scheme) &&
         (traits.with_fragment || !view.fragment()) &&
         (!is_iri_rule(rule) || bidi == Bidi::allow ||
          prefix_without_bidi(view.str(), 0) == view.str().size());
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

Result<View> settle(std::string_view text, Rule rule, Bidi bidi, Checked checked) noexcept {
  const bool is_iri = is_iri_rule(rule);
  if (const auto fault = find_fault(text, resume(rule, checked), is_iri && bidi == Bidi::refuse)) {
    return diagnose(text, *fault, {is_iri, !traits_of(rule).without_scheme});
  }
  return detail::Unchecked::view(text, match(text, rule).value());
}

Result<View> parse_by_automaton(std::string_view text, Rule rule, Bidi bidi) noexcept {
  if (text.size() > max_size) return too_long();
  if (const std::optional<Layout> layout = match(text, rule)) {
    const View view = detail::Unchecked::view(text, *layout);
    if (satisfies(view, rule, bidi)) return view;
  }
  return settle(text, rule, bidi, {});
}

Result<View> scalar::parse_uri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_by_automaton(text, rule, bidi);
}

Result<View> scalar::parse_iri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_by_automaton(text, rule, bidi);
}

Result<View> parse(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return is_iri_rule(rule) ? URIGRAM_DISPATCH(parse_iri)(text, rule, bidi)
                           : URIGRAM_DISPATCH(parse_uri)(text, rule, bidi);
}

Status check(std::string_view text, Production production, Bidi bidi) noexcept {
  if (text.size() > max_size) return too_long();
  const bool is_iri = production >= Production::iauthority;
  const auto fault =
      find_fault(text, {recognizer::start(production)}, is_iri && bidi == Bidi::refuse);
  if (!fault) return {};
  return diagnose(text, *fault, {.is_iri = is_iri, .component = component_of(production)});
}

Rule reference_rule_for(std::string_view text) noexcept {
  static constexpr CharSet non_ascii = CharSet::non_ascii();
  return find_first_in(text, non_ascii) == text.size() ? Rule::uri_reference : Rule::iri_reference;
}

}  // namespace urigram

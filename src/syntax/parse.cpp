// Three machines read a reference, all made from the one grammar. The vector kernel accepts nearly
// every valid text. Compiled automata find the components of any other, and of all where there is
// no kernel. The recognizer decides every refusal: see recognizer.hpp.

#include <optional>
#include <urigram/parse.hpp>

#include "simd/search.hpp"
#include "syntax/automata.hpp"
#include "syntax/kernels.hpp"
#include "syntax/recognizer.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

bool satisfies(const View& view, Rule rule, Bidi bidi) {
  const StartRule& traits = traits_of(rule);
  return (view.has_scheme() ? traits.with_scheme : traits.without_scheme) &&
         (traits.with_fragment || !view.fragment()) &&
         (!is_iri_rule(rule) || bidi == Bidi::allow ||
          prefix_without_bidi(view.str(), 0) == view.str().size());
}

}  // namespace

Result<View> parse_by_automaton(std::string_view text, Rule rule, Bidi bidi) noexcept {
  if (text.size() > max_size) return too_long();
  if (const std::optional<Layout> layout = automata::match_reference(text, rule)) {
    const View view = detail::Unchecked::view(text, *layout);
    if (satisfies(view, rule, bidi)) return view;
  }
  return recognize(text, rule, bidi, {});
}

Result<View> scalar::parse_uri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_by_automaton(text, rule, bidi);
}

Result<View> scalar::parse_iri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_by_automaton(text, rule, bidi);
}

Result<View> detail::parse_at_run_time(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return is_iri_rule(rule) ? URIGRAM_DISPATCH(parse_iri)(text, rule, bidi)
                           : URIGRAM_DISPATCH(parse_uri)(text, rule, bidi);
}

Rule reference_rule_for(std::string_view text) noexcept {
  static constexpr CharSet non_ascii = CharSet::non_ascii();
  return find_first_in(text, non_ascii) == text.size() ? Rule::uri_reference : Rule::iri_reference;
}

}  // namespace urigram

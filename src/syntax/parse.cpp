// Three machines read a reference, all made from the one grammar. The vector kernel accepts nearly
// every valid text. Compiled automata find the components of any other, and of all where there is
// no kernel. The recognizer decides the refusals: see recognizer.hpp.

#include <urigram/parse.hpp>

#include "simd/search.hpp"
#include "syntax/automata.hpp"
#include "syntax/kernels.hpp"
#include "syntax/recognizer.hpp"

namespace urigram {
namespace {

bool has_refused_bidi(std::string_view text, ParseOptions options) {
  return is_iri_rule(options.rule()) && options.bidi() == Bidi::refuse &&
         prefix_without_bidi(text, 0) != text.size();
}

bool satisfies(const View& view, Rule rule) {
  const StartRule& traits = start_rules[static_cast<std::size_t>(rule)];
  return (view.has_scheme() ? traits.with_scheme : traits.without_scheme) &&
         (traits.with_fragment || !view.fragment());
}

}  // namespace

void parse_by_automaton(Result<View>& result, std::string_view text,
                        ParseOptions options) noexcept {
  if (text.size() > max_size) {
    result = too_long();
    return;
  }
  const Rule rule = options.rule();
  if (!has_refused_bidi(text, options) && automata::match_reference(result, text, rule) &&
      satisfies(*result, rule)) {
    return;
  }
  recognize(result, text, options, {});
}

void scalar::parse_uri(Result<View>& result, std::string_view text, ParseOptions options) noexcept {
  parse_by_automaton(result, text, options);
}

void scalar::parse_iri(Result<View>& result, std::string_view text, ParseOptions options) noexcept {
  parse_by_automaton(result, text, options);
}

void detail::parse_into(Result<View>& result, std::string_view text,
                        ParseOptions options) noexcept {
  if (is_iri_rule(options.rule())) return URIGRAM_DISPATCH(parse_iri)(result, text, options);
  URIGRAM_DISPATCH(parse_uri)(result, text, options);
}

Rule reference_rule_for(std::string_view text) noexcept {
  static constexpr CharSet non_ascii = CharSet::non_ascii();
  return find_first_in(text, non_ascii) == text.size() ? Rule::uri_reference : Rule::iri_reference;
}

}  // namespace urigram

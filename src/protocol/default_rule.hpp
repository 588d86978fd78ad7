#pragma once

// What the protocol and the command line do where naming a rule is optional.

#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>

namespace urigram::testing {

/// Parses under `rule`, or else under `reference_rule_for(text)`.
inline Result<View> parse_under(std::string_view text, std::optional<Rule> rule,
                                Bidi bidi = Bidi::refuse) noexcept {
  // ASCII text meets both reference rules or neither, so only an error needs a look at the text.
  Result<View> view = parse(text, rule.value_or(Rule::iri_reference), bidi);
  if (!view && !rule && reference_rule_for(text) == Rule::uri_reference) {
    view = parse(text, Rule::uri_reference, bidi);
  }
  return view;
}

/// Under an IRI rule, even ASCII text gets the normal form of an IRI.
inline void normalize_under(const View& view, std::optional<Rule> rule, const Normalization& how,
                            Reference& out) {
  if (rule && is_iri_rule(*rule)) {
    normalize_iri(view, out, how);
  } else {
    normalize(view, out, how);
  }
}

}  // namespace urigram::testing

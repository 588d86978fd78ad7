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
  return parse(text, rule ? *rule : reference_rule_for(text), bidi);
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

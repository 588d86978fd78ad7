#pragma once

// The steps of answering a request that the command line and the vectors share.

#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>
#include <urigram/testing/protocol.hpp>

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

/// Gives an answer to `parse` the components or the offset of the error, and reuses its strings.
void set_expectation(const Result<View>& parsed, Answer& answer);

/// As `write_line(answer(request), out)`, but with no copies of the components.
void write_answer(const Request& request, std::string& out);

}  // namespace urigram::testing

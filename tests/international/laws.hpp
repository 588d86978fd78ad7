#pragma once

// What holds of every conversion. The harness and the property test share these.

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <urigram/compare.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"

namespace urigram::test {

/// Is told whether each law holds, and its name.
using Require = void (*)(bool holds, const char* law);

inline bool parses_as_it_claims(const Reference& result, Rule rule) {
  const Result<View> parsed = parse(result.str(), rule);
  return parsed && parsed->layout() == result.layout();
}

inline std::string delimiters_of(const ViewArgument& view) {
  std::string delimiters;
  std::copy_if(view.str().begin(), view.str().end(), std::back_inserter(delimiters),
               [](char c) { return chars::reserved.contains(c); });
  return delimiters;
}

inline bool keeps_structure(const ViewArgument& before, const ViewArgument& after) {
  return delimiters_of(before) == delimiters_of(after) && before.host_kind() == after.host_kind();
}

/// Equivalent, or so once each domain name is written in A-labels (RFC 3987 section 5.3.3).
inline bool identify_the_same(const ViewArgument& a, const ViewArgument& b) {
  const Schemes schemes;
  return equivalent(a, b) || equivalent(a, b, {Level::scheme, schemes});
}

inline void check_uri_laws(const ViewArgument& iri, Require require) {
  const Result<Reference> uri = to_uri(iri);
  Reference in_place(iri);
  require(to_uri(in_place, in_place).has_value() == uri.has_value() &&
              in_place == (uri ? uri->view() : View(iri)),
          "converting in place gives the same, or changes nothing");
  if (parse(iri.str(), Rule::uri_reference)) require(uri && *uri == iri, "a URI never changes");
  if (!uri) return require(uri.error().offset < iri.str().size(), "a refusal has a place");

  require(parses_as_it_claims(*uri, Rule::uri_reference), "to_uri gives a valid URI");
  require(keeps_structure(iri, *uri), "to_uri keeps delimiters and the kind of host");
  require(*to_uri(*uri) == *uri, "to_uri is idempotent");
  const Result<Reference> back = to_uri(to_iri(*uri));
  require(back && identify_the_same(*back, *uri), "a trip to an IRI and back is equivalent");
  const bool has_only_a_plain_host =
      uri->scheme() == "http" && uri->host().value_or("").find('%') == std::string_view::npos;
  if (has_only_a_plain_host) require(equivalent(*back, *uri), "A-labels convert back exactly");
}

inline void check_iri_laws(const ViewArgument& input, Require require) {
  const Reference iri = to_iri(input);
  require(parses_as_it_claims(iri, Rule::iri_reference), "to_iri gives a valid IRI");
  require(keeps_structure(input, iri), "to_iri keeps delimiters and the kind of host");
  require(to_iri(iri) == iri, "to_iri is idempotent");
  Reference in_place(input);
  to_iri(in_place, in_place);
  require(in_place == iri, "converting in place gives the same");
}

inline void check_half_way_laws(const ViewArgument& iri, Require require) {
  const Reference form = *to_half_way(iri);
  require(parses_as_it_claims(form, Rule::uri_reference), "the half-way form is a valid URI");
  require(keeps_structure(iri, form), "the half-way form keeps delimiters and the kind of host");
  require(identify_the_same(half_way_to_iri(form), iri), "the half-way form converts back");
  if (!iri.has_scheme()) return;

  const Status verdict = check_scheme(iri);
  require(verdict.has_value() == (form.scheme() == iri.scheme()), "a prefix marks a failed check");
  require(verdict ? check_scheme(form).has_value() : verdict.error().offset <= iri.str().size(),
          "a verified URI passes the check, and a violation has a place");
  const Result<Reference> resolved = half_way_to_uri(*to_half_way(iri, Schemes::none()));
  require(verdict ? resolved && *resolved == form : !resolved,
          "putting the conversion off does not change its result");
}

inline void check_normal_form_laws(const ViewArgument& iri, Require require) {
  const Schemes schemes;
  const Normalization how(Level::scheme, schemes);
  const Reference key = normalize_uri(iri, how);
  require(parses_as_it_claims(key, Rule::uri_reference), "a normal form is a valid URI");
  const Result<Reference> uri = to_uri(iri);
  for (const Reference& same : {key, normalize_iri(iri, how), uri ? *uri : key}) {
    require(normalize_uri(same, how) == key && equivalent(same, iri, how) &&
                hash_normalized(same, how) == hash_normalized(iri, how),
            "every spelling of a name has one normal form");
  }
}

inline void check_conversion_laws(std::string_view text, Require require) {
  const Result<View> iri = parse(text, Rule::iri_reference);
  if (!iri) return;
  check_uri_laws(*iri, require);
  check_iri_laws(*iri, require);
  check_half_way_laws(*iri, require);
  check_normal_form_laws(*iri, require);
}

}  // namespace urigram::test

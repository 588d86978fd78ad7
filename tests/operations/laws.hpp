#pragma once

// What holds for all references. The property tests and the fuzzer both check these.

#include <compare>
#include <string_view>
#include <urigram/compare.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>
#include <urigram/resolve.hpp>

#include "tests/operations/model.hpp"

namespace urigram::laws {

using Require = void (*)(bool holds, const char* law);

inline bool parses_alike(const ViewArgument& result, Rule rule = Rule::iri_reference) {
  const Result<View> parsed = parse(result.str(), rule);
  return parsed && parsed->layout() == result.layout();
}

inline bool is_identical(const ViewArgument& a, const ViewArgument& b) {
  return a == b && a.layout() == b.layout();
}

/// Whether `operation(input, out)` gives `expected` when `out` is its own input.
template <class Operation>
bool works_in_place(const ViewArgument& input, const ViewArgument& expected, Operation operation) {
  Reference both(input);
  static_cast<void>(operation(both.view(), both));
  return is_identical(both, expected);
}

inline void check_resolving(const ViewArgument& base, const ViewArgument& reference,
                            Require require) {
  const Result<Reference> target = resolve(base, reference);
  require(target.has_value() == base.has_scheme(), "resolving needs only a base with a scheme");
  if (!target) return;
  require(parses_alike(*target), "a target parses to the same components");
  require(target->str() == model::resolve(model::Parts(base), model::Parts(reference)),
          "resolving agrees with RFC 3986 section 5.2");
  require(works_in_place(base, *target,
                         [&](View in, Reference& out) { return resolve(in, reference, out); }),
          "a target may replace its base");
  require(works_in_place(reference, *target,
                         [&](View in, Reference& out) { return resolve(base, in, out); }),
          "a target may replace its reference");

  const Reference dotless = *resolve(base, *target);
  const Reference way = *relativize(base, *target);
  require(parses_alike(way), "a relative reference parses to the same components");
  require(*resolve(base, way) == dotless, "a relative reference resolves back");
  require(dotless != *target || way.str().size() <= reference.str().size(),
          "no reference is shorter than the relativized one");
  require(works_in_place(*target, way,
                         [&](View in, Reference& out) { return relativize(base, in, out); }),
          "a relative reference may replace its target");
}

inline void check_normalizing(const ViewArgument& view, Level level, Require require) {
  const Reference normal = normalize(view, level);
  const Reference as_uri = normalize(*to_generic_uri(view), level);
  const Reference as_iri = normalize_iri(view, level);
  require(parses_alike(as_uri, Rule::uri_reference) && parses_alike(as_iri),
          "a normal form parses to the same components");
  require(level != Level::syntax || as_uri.str() == model::normalize(view),
          "normalizing agrees with RFC 3986 section 6.2.2");
  require(normalize_uri(view, level) == as_uri, "normalize_uri gives the normal form as a URI");
  require(!view.has_absolute_path() || as_uri.path().find("/../") == std::string_view::npos,
          "no absolute path keeps a step up");
  // At the scheme level, a URN keeps the escapes that everything else decodes.
  const bool is_urn = level == Level::scheme && normal.scheme() == "urn";
  require(is_urn || as_iri == to_generic_iri(as_uri),
          "the normal form of an IRI is that of its URI, shown");
  require(is_identical(normal, is_iri_rule(reference_rule_for(view.str())) ? as_iri : as_uri),
          "a URI stays a URI, and an IRI an IRI");
  require(normalize(normal, level) == normal && normalize_iri(as_iri, level) == as_iri,
          "normalizing is idempotent");
  require(is_urn || normalize(normalize(view), level) == normal,
          "the scheme level includes the syntax level");
  require(works_in_place(view, normal, [&](View in, Reference& out) { normalize(in, out, level); }),
          "a normal form may replace its input");
  for (const View form : {as_uri.view(), as_iri.view()}) {
    require(equivalent(view, form, level), "a reference is equivalent to its normal form");
    require(hash_normalized(view, level) == hash_normalized(form, level),
            "equivalent references hash alike");
  }
}

inline void check_comparing(const ViewArgument& a, const ViewArgument& b, Level level,
                            Require require) {
  const std::strong_ordering order =
      normalize(*to_generic_uri(a), level) <=> normalize(*to_generic_uri(b), level);
  require(compare_normalized(a, b, level) == order, "references are ordered as their normal forms");
  require(equivalent(a, b, level) == std::is_eq(order), "equivalence is equality of normal forms");
}

inline void check_converting(const ViewArgument& view, Require require) {
  const Reference uri = *to_generic_uri(view);
  const Reference iri = to_generic_iri(view);
  require(parses_alike(uri, Rule::uri_reference) && parses_alike(iri),
          "a conversion parses to the same components");
  require(is_iri_rule(reference_rule_for(view.str())) || uri == view, "a URI is never changed");
  require(to_generic_iri(iri) == iri, "converting to an IRI is idempotent");
  require(equivalent(uri, view) && equivalent(iri, view), "a conversion is equivalent");
  require(uri.host_kind() == view.host_kind() && iri.host_kind() == view.host_kind(),
          "a conversion keeps the kind of host");
  require(
      works_in_place(view, uri, [](View in, Reference& out) { return to_generic_uri(in, out); }),
      "a URI may replace its IRI");
  require(works_in_place(view, iri, [](View in, Reference& out) { to_generic_iri(in, out); }),
          "an IRI may replace its URI");
}

inline void check_operations(const ViewArgument& a, const ViewArgument& b, Require require) {
  check_resolving(a, b, require);
  check_converting(b, require);
  for (const Level level : {Level::syntax, Level::scheme}) {
    check_normalizing(b, level, require);
    check_comparing(a, b, level, require);
  }
}

}  // namespace urigram::laws

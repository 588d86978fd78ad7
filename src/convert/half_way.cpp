// The half-way form between IRIs and URIs, after A. M. Costello's proposal of 18 February 2004:
// whoever cannot convert an IRI by its scheme's rules escapes it, and marks it for one who can.

#include <cstddef>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>

#include "convert/replace_domains.hpp"
#include "generated/characters.hpp"
#include "operations/layout.hpp"
#include "operations/result_writer.hpp"
#include "schemes/scheme_lookup.hpp"
#include "schemes/violation.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

constexpr std::size_t prefix_size = half_way_prefix.size();

/// In `i-1:`, what follows the `i-` is no scheme, so that is no prefix.
bool is_prefixed(const View& identifier) {
  return has_half_way_prefix(identifier.scheme().value_or("")) &&
         chars::alpha.contains(identifier.str()[prefix_size]);
}

View without_prefix(const View& identifier) {
  if (!is_prefixed(identifier)) return identifier;
  Layout layout = identifier.layout();
  move_end(layout, Component::scheme, -prefix_size);
  return detail::Unchecked::view(identifier.str().substr(prefix_size), layout);
}

Result<Reference> with_prefix(const View& uri) {
  if (uri.str().size() + prefix_size > max_size) return result_too_long();
  Layout layout = uri.layout();
  move_end(layout, Component::scheme, prefix_size);
  Reference prefixed;
  assign_joined(prefixed, half_way_prefix, uri.str(), layout);
  return prefixed;
}

Result<Reference> uri_without_needless_escapes(const View& iri, const Profile& profile) {
  TextBuffer text;
  const Result<View, Error> labelled = replace_domains(iri, profile, text, append_ascii_domain);
  return labelled ? to_generic_uri(to_generic_iri(*labelled)) : labelled.error();
}

/// Converts each component in its own way, and verifies the result. An error's offset is of no use.
Result<Reference> verified_uri(const View& iri, const Profile& profile, const Schemes& schemes) {
  Result<Reference> uri =
      has_escapes(iri.str()) ? uri_without_needless_escapes(iri, profile) : to_uri(iri, schemes);
  if (uri) {
    if (const Status verdict = check_scheme(*uri, schemes); !verdict) uri = verdict.error();
  }
  return uri;
}

}  // namespace

Result<Reference> to_half_way(const ViewArgument& iri, const Schemes& schemes) {
  if (const Profile* profile = profile_of(iri, schemes)) {
    if (Result<Reference> uri = verified_uri(iri, *profile, schemes)) return uri;
  }
  Result<Reference> uri = to_generic_uri(iri);
  if (!uri || !iri.has_scheme()) return uri;
  return with_prefix(*uri);
}

Reference half_way_to_iri(const ViewArgument& half_way, const Schemes& schemes) {
  return to_iri(without_prefix(half_way), schemes);
}

Result<Reference> half_way_to_uri(const ViewArgument& half_way, const Schemes& schemes) {
  const View iri = without_prefix(half_way);
  const Profile* profile = profile_of(iri, schemes);
  if (profile == nullptr && !is_prefixed(half_way)) return to_generic_uri(iri);
  Result<Reference> uri =
      profile != nullptr ? verified_uri(iri, *profile, schemes) : no_profile_for(iri);
  if (uri) return uri;
  // Checking the text as it was given finds the fault's place there.
  const Status verdict = check_scheme(iri, schemes);
  if (verdict) return uri;
  Error error = verdict.error();
  error.offset += half_way.str().size() - iri.str().size();
  return error;
}

Result<Reference> retry_half_way(const ViewArgument& half_way, const Schemes& schemes) {
  return to_half_way(to_generic_iri(without_prefix(half_way)), schemes);
}

}  // namespace urigram

// The half-way form between IRIs and URIs, after A. M. Costello's proposal of 18 February 2004:
// whoever cannot convert an IRI by its scheme's rules escapes it, and marks it for one who can.

#include <cstdint>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>
#include <utility>

#include "generated/characters.hpp"
#include "international/half_way_prefix.hpp"
#include "international/rewrite.hpp"
#include "international/scheme_lookup.hpp"
#include "operations/failures.hpp"
#include "syntax/percent.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

constexpr auto prefix_size = static_cast<std::uint32_t>(half_way_prefix.size());

Layout with_scheme_end(const Layout& layout, std::uint32_t scheme_end) {
  const auto moved = [&](std::uint32_t offset) { return offset - layout.scheme_end + scheme_end; };
  return {scheme_end,
          moved(layout.host_begin),
          moved(layout.host_end),
          moved(layout.path_begin),
          moved(layout.path_end),
          moved(layout.query_end)};
}

/// In `i-1:`, what follows the `i-` is no scheme, so that is no prefix.
bool is_prefixed(const View& identifier) {
  return has_half_way_prefix(identifier.scheme().value_or("")) &&
         chars::alpha.contains(identifier.str()[prefix_size]);
}

View without_prefix(const View& identifier) {
  if (!is_prefixed(identifier)) return identifier;
  const Layout& layout = identifier.layout();
  return detail::Unchecked::view(identifier.str().substr(prefix_size),
                                 with_scheme_end(layout, layout.scheme_end - prefix_size));
}

Result<Reference> with_prefix(Reference uri) {
  if (uri.str().size() + prefix_size > max_size) return result_too_long();
  Layout& layout = detail::Unchecked::layout(uri);
  layout = with_scheme_end(layout, layout.scheme_end + prefix_size);
  detail::Unchecked::text(uri).insert(0, half_way_prefix);
  return uri;
}

constexpr Rewriting without_needless_escapes = {
    append_ascii_domain,
    [](std::string& out, std::string_view text, Component) {
      std::string normal;
      percent::append_normalized(normal, text, chars::unreserved);
      percent::append_escaped(out, normal, percent::ascii_chars);
    },
};

/// The URI that `check_scheme` has verified.
Result<Reference> verified_uri(const View& iri, const Schemes& schemes) {
  if (iri.str().find('%') == std::string_view::npos) return to_uri(iri, schemes);
  return rewrite(iri, *profile_of(iri, schemes), without_needless_escapes);
}

}  // namespace

Result<Reference> to_half_way(const View& iri, const Schemes& schemes) {
  if (profile_of(iri, schemes) != nullptr && check_scheme(iri, schemes)) {
    return verified_uri(iri, schemes);
  }
  Result<Reference> uri = to_generic_uri(iri);
  if (!uri || !iri.has_scheme()) return uri;
  return with_prefix(*std::move(uri));
}

Reference half_way_to_iri(const View& half_way, const Schemes& schemes) {
  return to_iri(without_prefix(half_way), schemes);
}

Result<Reference> half_way_to_uri(const View& half_way, const Schemes& schemes) {
  const View iri = without_prefix(half_way);
  if (!is_prefixed(half_way) && profile_of(iri, schemes) == nullptr) return to_generic_uri(iri);
  const Status verdict = check_scheme(iri, schemes);
  if (verdict) return verified_uri(iri, schemes);
  Error error = verdict.error();
  error.offset += half_way.str().size() - iri.str().size();
  return error;
}

Result<Reference> retry_half_way(const View& half_way, const Schemes& schemes) {
  return to_half_way(to_generic_iri(without_prefix(half_way)), schemes);
}

}  // namespace urigram

// Most identifiers have no domain name that needs converting, and go the generic way.

#include <algorithm>
#include <stdexcept>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>
#include <utility>

#include "convert/replace_domains.hpp"
#include "operations/layout.hpp"
#include "schemes/scheme_lookup.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

template <class Test>
URIGRAM_NEVER_INLINE bool any_domain(const View& identifier, const Profile& profile, Test test) {
  DomainFinder finder(identifier, profile);
  while (const std::optional<Domain> domain = finder.next()) {
    if (test(domain->text)) return true;
  }
  return false;
}

/// The identifier's profile if any of its domain names passes `test`, and else null.
template <class Test>
const Profile* profile_if_any_domain(const View& identifier, const Schemes& schemes, Test test) {
  const Profile* profile = profile_of(identifier, schemes);
  if (profile == nullptr) return nullptr;
  const Layout& layout = identifier.layout();
  const bool passes = profile->domain_prefix == Profile::dead
                          ? profile->host_is_domain &&
                                test(spans::between(identifier, layout.host_begin, layout.host_end))
                          : any_domain(identifier, *profile, test);
  return passes ? profile : nullptr;
}

const Profile* profile_to_uri(const View& iri, const Schemes& schemes) {
  return profile_if_any_domain(iri, schemes, [](std::string_view name) { return !is_ascii(name); });
}

const Profile* profile_to_iri(const View& uri, const Schemes& schemes) {
  return profile_if_any_domain(uri, schemes, [](std::string_view name) {
    return name.find("--") != std::string_view::npos || has_escapes(name);
  });
}

Result<Reference> uri_with_a_labels(const View& iri, const Profile& profile) {
  Result<Reference> uri = replace_domains(iri, profile, [](std::string& out, const Domain& domain) {
    if (!is_ascii(domain.text)) return append_ascii_domain(out, domain);
    out += domain.text;
    return Status();
  });
  if (uri && !is_ascii(uri->str())) uri = to_generic_uri(*uri);
  return uri;
}

Reference or_length_error(Result<Reference> result) {
  if (!result) throw std::length_error(result.error().message());
  return *std::move(result);
}

/// The generic conversion leaves the same names in the same order, but each must be judged as it
/// was first written.
Reference iri_with_domains_shown(const View& uri, const Profile& profile) {
  DomainFinder originals(uri, profile);
  Reference decoded;
  const bool is_escaped = has_escapes(uri.str());
  if (is_escaped) to_generic_iri(uri, decoded);
  return or_length_error(
      replace_domains(is_escaped ? decoded : uri, profile, [&](std::string& out, const Domain&) {
        append_shown_domain(out, originals.next().value().text);
        return Status();
      }));
}

/// Whether a name may be another spelling of one with A-labels.
bool may_need_idna(std::string_view name) {
  return !is_plain(name) || name.find("--") != std::string_view::npos;
}

/// Letter case is settled here too, since the core does so only in a host. A name that IDNA refuses
/// stays, and equals only its own spellings.
bool normalize_to_a_labels(const View& identifier, const Schemes& schemes, Reference& out) {
  const Profile* profile = profile_if_any_domain(identifier, schemes, may_need_idna);
  if (profile == nullptr) return false;
  out = or_length_error(
      replace_domains(identifier, *profile, [](std::string& text, const Domain& domain) {
        std::string name;
        if (!append_ascii_domain(name, domain)) {
          name = domain.text;
        } else if (name.find("--") != std::string::npos) {
          std::transform(name.begin(), name.end(), name.begin(), ascii::to_lower);
        }
        text += name;
        return Status();
      }));
  return true;
}

void normalize_to_u_labels(Reference& normal, const Schemes& schemes) {
  const Profile* profile = profile_to_iri(normal, schemes);
  if (profile == nullptr) return;
  normal = or_length_error(
      replace_domains(normal, *profile, [](std::string& text, const Domain& domain) {
        if (!is_plain(domain.text)) {
          text += domain.text;
        } else {
          append_shown_domain(text, domain.text);
        }
        return Status();
      }));
}

constexpr detail::DomainConversion idna_conversion{normalize_to_a_labels, normalize_to_u_labels};

}  // namespace

Normalization::Normalization(Level rung, const Schemes& known) noexcept
    : level(rung), schemes(known.added_defaults()), profiles(&known), domains(&idna_conversion) {}

Result<Reference> to_uri(const ViewArgument& iri, const Schemes& schemes) {
  const Profile* profile = profile_to_uri(iri, schemes);
  return profile != nullptr ? uri_with_a_labels(iri, *profile) : to_generic_uri(iri);
}

Status to_uri(const ViewArgument& iri, Reference& out, const Schemes& schemes) {
  const Profile* profile = profile_to_uri(iri, schemes);
  if (profile == nullptr) return to_generic_uri(iri, out);
  Result<Reference> uri = uri_with_a_labels(iri, *profile);
  if (!uri) return uri.error();
  out = *std::move(uri);
  return {};
}

Reference to_iri(const ViewArgument& uri, const Schemes& schemes) {
  const Profile* profile = profile_to_iri(uri, schemes);
  return profile != nullptr ? iri_with_domains_shown(uri, *profile) : to_generic_iri(uri);
}

void to_iri(const ViewArgument& uri, Reference& out, const Schemes& schemes) {
  if (const Profile* profile = profile_to_iri(uri, schemes)) {
    out = iri_with_domains_shown(uri, *profile);
  } else {
    to_generic_iri(uri, out);
  }
}

}  // namespace urigram

// Most identifiers have no domain name that needs converting, and go the generic way.

#include <algorithm>
#include <stdexcept>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>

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

Status write_with_a_labels(const View& iri, const Profile& profile, Reference& uri) {
  TextBuffer text;
  const Result<View, Error> labelled =
      replace_domains(iri, profile, text, [](TextBuffer& out, const Domain& domain) {
        if (!is_ascii(domain.text)) return append_ascii_domain(out, domain);
        out.write(domain.text);
        return Status();
      });
  return labelled ? to_generic_uri(*labelled, uri) : labelled.error();
}

/// `replace_domains` for an `append` that cannot fail. `identifier` may be a view of `result`.
template <class Append>
void rewrite_domains(const View& identifier, const Profile& profile, Reference& result,
                     Append append) {
  TextBuffer text;
  const Result<View, Error> rewritten =
      replace_domains(identifier, profile, text, [&](TextBuffer& out, const Domain& domain) {
        append(out, domain);
        return Status();
      });
  if (!rewritten) throw std::length_error(rewritten.error().message());
  result = *rewritten;
}

/// The generic conversion leaves the same names in the same order, but each must be judged as it
/// was first written.
void write_with_domains_shown(const View& uri, const Profile& profile, Reference& iri) {
  DomainFinder originals(uri, profile);
  Reference decoded;
  const bool is_escaped = has_escapes(uri.str());
  if (is_escaped) to_generic_iri(uri, decoded);
  rewrite_domains(is_escaped ? decoded : uri, profile, iri, [&](TextBuffer& out, const Domain&) {
    append_shown_domain(out, originals.next().value().text);
  });
}

/// Whether a name may be another spelling of one with A-labels.
bool may_need_idna(std::string_view name) {
  return !is_plain(name) || name.find("--") != std::string_view::npos;
}

/// Letter case is settled here too, since the core does so only in a host. A name that IDNA refuses
/// stays, and equals only its own spellings.
bool normalize_to_a_labels(const View& identifier, const Schemes& schemes, Reference& normal) {
  const Profile* profile = profile_if_any_domain(identifier, schemes, may_need_idna);
  if (profile == nullptr) return false;
  rewrite_domains(identifier, *profile, normal, [](TextBuffer& out, const Domain& domain) {
    const std::size_t start = out.size();
    if (!append_ascii_domain(out, domain)) {
      out.write(domain.text);
    } else if (out.view().find("--", start) != std::string_view::npos) {
      for (char& c : out.bytes().subspan(start)) c = ascii::to_lower(c);
    }
  });
  return true;
}

void normalize_to_u_labels(Reference& normal, const Schemes& schemes) {
  const Profile* profile = profile_to_iri(normal, schemes);
  if (profile == nullptr) return;
  rewrite_domains(normal, *profile, normal, [](TextBuffer& out, const Domain& domain) {
    if (!is_plain(domain.text)) {
      out.write(domain.text);
    } else {
      append_shown_domain(out, domain.text);
    }
  });
}

constexpr detail::DomainConversion idna_conversion{normalize_to_a_labels, normalize_to_u_labels};

}  // namespace

Normalization::Normalization(Level rung, const Schemes& known) noexcept
    : level(rung), schemes(known.added_defaults()), profiles(&known), domains(&idna_conversion) {}

Status to_uri(const ViewArgument& iri, Reference& out, const Schemes& schemes) {
  const Profile* profile = profile_to_uri(iri, schemes);
  return profile != nullptr ? write_with_a_labels(iri, *profile, out) : to_generic_uri(iri, out);
}

void to_iri(const ViewArgument& uri, Reference& out, const Schemes& schemes) {
  const Profile* profile = profile_to_iri(uri, schemes);
  profile != nullptr ? write_with_domains_shown(uri, *profile, out) : to_generic_iri(uri, out);
}

Result<Reference> to_uri(const ViewArgument& iri, const Schemes& schemes) {
  return fill_new([&](Reference& out) { return to_uri(iri, out, schemes); });
}

Reference to_iri(const ViewArgument& uri, const Schemes& schemes) {
  Reference out;
  to_iri(uri, out, schemes);
  return out;
}

}  // namespace urigram

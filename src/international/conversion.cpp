// Most identifiers have no domain name that needs converting, and go the generic way.

#include <stdexcept>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>
#include <utility>

#include "international/is_ascii.hpp"
#include "international/rewrite.hpp"
#include "international/scheme_lookup.hpp"
#include "syntax/percent.hpp"

namespace urigram {
namespace {

/// The identifier's profile if any of its domain names passes `test`, and else null.
template <class Test>
const Profile* profile_if_any_domain(const View& identifier, const Schemes& schemes, Test test) {
  const Profile* profile = profile_of(identifier, schemes);
  if (profile == nullptr) return nullptr;
  DomainFinder finder(identifier, *profile);
  while (const std::optional<Domain> domain = finder.next()) {
    if (test(domain->text)) return profile;
  }
  return nullptr;
}

const Profile* profile_to_uri(const View& iri, const Schemes& schemes) {
  return profile_if_any_domain(iri, schemes, [](std::string_view name) { return !is_ascii(name); });
}

const Profile* profile_to_iri(const View& uri, const Schemes& schemes) {
  return profile_if_any_domain(uri, schemes, [](std::string_view name) {
    return name.find("--") != std::string_view::npos || name.find('%') != std::string_view::npos;
  });
}

constexpr Rewriting as_uri = {
    [](std::string& out, const Domain& domain) -> Status {
      if (!is_ascii(domain.text)) return append_ascii_domain(out, domain);
      out += domain.text;
      return {};
    },
    [](std::string& out, std::string_view text, Component) {
      percent::append_escaped(out, text, percent::ascii_chars);
    },
};

constexpr Rewriting as_iri = {
    [](std::string& out, const Domain& domain) -> Status {
      append_shown_domain(out, domain);
      return {};
    },
    percent::append_shown,
};

Reference with_domains_shown(const View& uri, const Profile& profile) {
  Result<Reference> iri = rewrite(uri, profile, as_iri);
  if (!iri) throw std::length_error(iri.error().message());
  return *std::move(iri);
}

}  // namespace

Result<Reference> to_uri(const View& iri, const Schemes& schemes) {
  const Profile* profile = profile_to_uri(iri, schemes);
  return profile != nullptr ? rewrite(iri, *profile, as_uri) : to_generic_uri(iri);
}

Status to_uri(const View& iri, Reference& out, const Schemes& schemes) {
  const Profile* profile = profile_to_uri(iri, schemes);
  if (profile == nullptr) return to_generic_uri(iri, out);
  Result<Reference> uri = rewrite(iri, *profile, as_uri);
  if (!uri) return uri.error();
  out = *std::move(uri);
  return {};
}

Reference to_iri(const View& uri, const Schemes& schemes) {
  const Profile* profile = profile_to_iri(uri, schemes);
  return profile != nullptr ? with_domains_shown(uri, *profile) : to_generic_iri(uri);
}

void to_iri(const View& uri, Reference& out, const Schemes& schemes) {
  if (const Profile* profile = profile_to_iri(uri, schemes)) {
    out = with_domains_shown(uri, *profile);
  } else {
    to_generic_iri(uri, out);
  }
}

}  // namespace urigram

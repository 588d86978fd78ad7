#pragma once

// What is known of each scheme, and the check that a consumer makes with it.

#include <urigram/portability.h>

#include <memory>
#include <span>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>

namespace urigram {

namespace detail {
struct AddedSchemes;
struct SchemeLookup;
}  // namespace detail

/// A set of known schemes. A copy is cheap, and any number of threads may share a constant set.
class URIGRAM_API Schemes {
 public:
  /// http, https, ws, wss, ftp, file, mailto, urn, tel and data.
  Schemes() noexcept : Schemes(true) {}

  /// The empty set, with which every conversion is generic.
  static Schemes none() noexcept { return Schemes(false); }

  /// Registers the schemes of a profile, in place of any of the same name. Its ABNF may use the
  /// rules of RFC 3986, and `network-host` for a host that is a domain name or an IP address:
  ///
  ///     scheme-name  = "gemini"
  ///     scheme-part  = "//" network-host [ ":" port ] path-abempty [ "?" query ]
  ///     default-port = "1965"
  ///
  /// Fails with `invalid_grammar` and an offset in `profile`, and then changes nothing.
  Status add(std::string_view profile);

  /// Takes the name in any letter case.
  bool contains(std::string_view scheme) const noexcept;

  /// The default ports and paths of the added schemes. Valid until this set changes or ends.
  std::span<const SchemeDefaults> added_defaults() const noexcept URIGRAM_LIFETIMEBOUND;

 private:
  friend detail::SchemeLookup;

  explicit Schemes(bool has_built_ins) noexcept : has_built_ins_(has_built_ins) {}

  std::shared_ptr<const detail::AddedSchemes> added_;
  bool has_built_ins_;
};

/// Verifies a URI or IRI against its scheme's profile, with needless escapes decoded and domain
/// names as A-labels. Fails with `scheme_violation`, which names the component and character, or
/// with `invalid_domain`, `unknown_scheme` or, for a relative reference, `missing_component`.
URIGRAM_API Status check_scheme(const ViewArgument& identifier, const Schemes& schemes = {});

}  // namespace urigram

#pragma once

// What a client needs in order to connect, and the origin (RFC 6454).

#include <urigram/portability.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>

namespace urigram {

/// The scheme, the host and any port but the default, in normal form as a URI: `https://a.example`.
/// Fails with `missing_component` without a scheme and a host, and with `unknown_scheme` if the
/// scheme has no default port. RFC 6454 writes such an origin `null`.
///
/// `how` supplies schemes of your own and A-labels, as for `normalize`. Its level is not used.
URIGRAM_API Result<Reference> origin(const ViewArgument& uri, const Normalization& how = {});

/// Whether both have an origin, and it is the same (RFC 6454 section 5).
URIGRAM_API bool same_origin(const ViewArgument& a, const ViewArgument& b,
                             const Normalization& how = {});

/// The port, or the scheme's default if it is absent or empty. Fails as `port_number` does.
URIGRAM_API Result<std::uint16_t> effective_port(const ViewArgument& uri,
                                                 std::span<const SchemeDefaults> own_schemes = {});

/// The target of an HTTP request for `uri`: its path or `/`, and its query, in ASCII (RFC 9112
/// section 3.2.1). Fails with `missing_component` without an authority or an absolute path.
URIGRAM_API Result<std::string> origin_form(const ViewArgument& uri);

/// The authority without its userinfo, as written: the value of a `Host` header.
inline View::OptionalText host_and_port(const View& uri) noexcept {
  if (!uri.has_authority()) return std::nullopt;
  const Layout& layout = uri.layout();
  return uri.str().substr(layout.host_begin, layout.path_begin - layout.host_begin);
}

/// `::1` for `[::1]`, as `getaddrinfo` takes it. Any other host is as written.
constexpr std::string_view host_without_brackets(
    std::string_view host URIGRAM_LIFETIMEBOUND) noexcept {
  return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}
inline View::OptionalText host_without_brackets(const View& uri) noexcept {
  return uri.has_authority() ? View::OptionalText(host_without_brackets(*uri.host()))
                             : std::nullopt;
}

}  // namespace urigram

#include <urigram/compare.hpp>
#include <urigram/origin.hpp>

#include "operations/known_schemes.hpp"
#include "operations/layout.hpp"
#include "operations/normal_form.hpp"
#include "operations/result_writer.hpp"
#include "syntax/unchecked.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

bool has_scheme_and_host(const View& uri) noexcept {
  return uri.has_scheme() && uri.layout().host_begin != uri.layout().host_end;
}

/// RFC 6454 section 4. The protocols that count as supported are those with a default port.
bool has_origin(const View& uri, const Normalization& how) noexcept {
  return has_scheme_and_host(uri) && defaults_for(uri, how.schemes).port;
}

/// `scheme://host:port` as written. Only to leave out a userinfo is it copied, to `storage`.
View scheme_host_and_port(const View& uri, Reference& storage) {
  const View head = head_of(uri);
  if (!uri.userinfo()) return head;
  Layout layout = head.layout();
  const std::string_view front = spans::before(uri, layout.scheme_end + 2);
  move_end(layout, Component::userinfo, front.size() - layout.host_begin);
  assign_joined(storage, front, *host_and_port(uri), layout);
  return storage;
}

/// Where it gives the same origin, the lower level is quicker, since it adds no path.
Normalization for_origins(Normalization how, bool has_port_or_literal) noexcept {
  how.level = has_port_or_literal || how.domains != nullptr ? Level::scheme : Level::syntax;
  return how;
}

}  // namespace

Result<Reference> origin(const ViewArgument& uri, const Normalization& how) {
  if (!has_scheme_and_host(uri)) {
    return Error(ErrorCode::missing_component, 0,
                 uri.has_scheme() ? Component::host : Component::scheme,
                 "only a URI with a scheme and a host has an origin (RFC 6454 section 4)");
  }
  if (!has_origin(uri, how)) {
    return Error(ErrorCode::unknown_scheme, 0, Component::scheme,
                 "the scheme has no known default port, and so no origin (RFC 6454 section 4)");
  }
  Reference storage;
  Reference out = normalize_uri(scheme_host_and_port(uri, storage),
                                for_origins(how, has_port_or_ip_literal(uri)));
  // Normalizing may have added the path "/".
  Layout& layout = detail::Unchecked::layout(out);
  layout.path_end = layout.query_end = layout.path_begin;
  detail::Unchecked::text(out).end_at(layout.path_begin);
  return out;
}

bool same_origin(const ViewArgument& a, const ViewArgument& b, const Normalization& how) {
  if (!has_origin(a, how) || !has_origin(b, how)) return false;
  Reference a_storage;
  Reference b_storage;
  const View first = scheme_host_and_port(a, a_storage);
  const View second = scheme_host_and_port(b, b_storage);
  const bool has_either = has_port_or_ip_literal(a) || has_port_or_ip_literal(b);
  return first == second ||
         std::is_eq(compare_normalized(first, second, for_origins(how, has_either)));
}

Result<std::uint16_t> effective_port(const ViewArgument& uri,
                                     std::span<const SchemeDefaults> own_schemes) {
  if (uri.port().value_or("").empty()) {
    if (const auto port = defaults_for(uri, own_schemes).port) return *port;
  }
  return uri.port_number();
}

Result<std::string> origin_form(const ViewArgument& uri) {
  const Layout& layout = uri.layout();
  if (!uri.has_authority() && !uri.has_absolute_path()) {
    return Error(ErrorCode::missing_component, layout.path_begin, Component::path,
                 "the path of a request target starts with '/' (RFC 9112 section 3.2.1)");
  }
  std::string target(uri.path().empty() ? "/" : "");
  percent::append_escaped(target, spans::between(uri, layout.path_begin, layout.query_end),
                          percent::ascii_chars);
  return target;
}

}  // namespace urigram

#pragma once

// What an HTTP server parses: the target of a request, and its Host header (RFC 9112 section 3).

#include <urigram/portability.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/view.hpp>

namespace urigram {

enum class TargetForm : std::uint8_t {
  /// `/a/b?c`, in most requests.
  origin,
  /// `http://example.com/a`, as sent to a proxy. Every server must accept it.
  absolute,
  /// `example.com:443`, for CONNECT.
  authority,
  /// `*`, for OPTIONS.
  asterisk,
  /// Any of the four. A text such as `example.com:443` is then a host and port, not a URI.
  any,
};

inline constexpr std::array all_target_forms = {TargetForm::origin, TargetForm::absolute,
                                                TargetForm::authority, TargetForm::asterisk,
                                                TargetForm::any};

/// The name of the rule, such as "origin-form", and "request-target" for `any`.
URIGRAM_API std::string_view name_of(TargetForm form) noexcept;
/// Takes that name in any letter case.
URIGRAM_API std::optional<TargetForm> target_form_named(std::string_view name) noexcept;

/// A valid request target in text that someone else owns, with the accessors of a `View`.
///
/// It does not convert to a `View`, since the same text means something else as a reference: the
/// target `//admin/users` is all path. `target_uri` gives a reference to resolve, normalize or
/// edit.
class URIGRAM_API RequestTarget : private View {
 public:
  /// Never `any`.
  TargetForm form() const noexcept {
    if (has_scheme()) return TargetForm::absolute;
    if (has_authority()) return TargetForm::authority;
    return has_absolute_path() ? TargetForm::origin : TargetForm::asterisk;
  }

  /// Whether a request with this method may have this target. CONNECT takes only a host and a port
  /// number, which no other method takes, and `*` is for OPTIONS. Methods are case-sensitive.
  bool suits(std::string_view method) const;

  using View::OptionalText;
  using View::str;

  using View::has_scheme;
  using View::scheme;

  using View::authority;
  using View::has_authority;
  using View::host;
  using View::host_kind;
  using View::ipv4_address;
  using View::ipv6_address;
  using View::port;
  using View::port_number;
  using View::userinfo;

  // The path of the asterisk-form is "*", as in HTTP/2.
  using View::decoded_segments;
  using View::has_absolute_path;
  using View::path;
  using View::segments;

  using View::parameters;
  using View::query;

  using View::decoded;
  using View::get;

 private:
  friend detail::Unchecked;

  explicit RequestTarget(const View& components) noexcept : View(components) {}
};

/// Allocates nothing and reads only `text`, which must outlive the result.
URIGRAM_API Result<RequestTarget, ParseError> parse_target(
    std::string_view text URIGRAM_LIFETIMEBOUND, TargetForm form = TargetForm::any) noexcept;

/// A valid value of the Host header, in text that someone else owns. The default is the empty one.
class HostField : private View {
 public:
  HostField() = default;

  /// As written, with any brackets. It may be empty.
  std::string_view host() const noexcept { return View::host().value_or(""); }

  using View::host_kind;
  using View::ipv4_address;
  using View::ipv6_address;
  using View::port;
  using View::port_number;
  using View::str;

 private:
  friend detail::Unchecked;

  explicit HostField(const View& components) noexcept : View(components) {}
};

/// Takes the value without the white space around it (RFC 9110 sections 5.5 and 7.2).
URIGRAM_API Result<HostField, ParseError> parse_host_field(
    std::string_view text URIGRAM_LIFETIMEBOUND) noexcept;

// A view of a temporary string would dangle.
template <class Traits, class Allocator>
void parse_target(const std::basic_string<char, Traits, Allocator>&& text,
                  TargetForm form = TargetForm::any) = delete;
template <class Traits, class Allocator>
void parse_host_field(const std::basic_string<char, Traits, Allocator>&& text) = delete;

/// The URI that a request is for (RFC 9112 section 3.3). `scheme` is that of the connection, "http"
/// or "https". A target in absolute-form has its own scheme and host, and one in authority-form its
/// own host.
///
/// Fails with `missing_component` if the host is empty, since many parsers would take the first
/// segment of `http:///admin/users` for one. An http or https URI in absolute-form also fails if it
/// has userinfo, with `invalid_argument` (RFC 9110 sections 4.2.1 and 4.2.4).
URIGRAM_API Result<Reference> target_uri(const RequestTarget& target, const HostField& host,
                                         std::string_view scheme);

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <urigram/component.hpp>
#include <urigram/decoded.hpp>
#include <urigram/delimited.hpp>
#include <urigram/detail/address.hpp>
#include <urigram/detail/constant.hpp>
#include <urigram/host.hpp>
#include <urigram/layout.hpp>
#include <urigram/result.hpp>

namespace urigram {

namespace detail {
struct Unchecked;
struct ConstantView;
URIGRAM_API Result<std::uint16_t> port_number(std::string_view digits, std::size_t offset);
}  // namespace detail

/// A valid URI or IRI reference in text that someone else owns. The default is the empty reference.
///
/// The accessors give a component as it is written, escapes and brackets included, and `nullopt`
/// if it is absent, which is never the same as empty. All but `port_number` work in constant
/// expressions.
class View {
 public:
  using OptionalText = std::optional<std::string_view>;

  View() = default;

  constexpr std::string_view str() const noexcept { return text_; }
  constexpr const Layout& layout() const noexcept URIGRAM_LIFETIMEBOUND { return layout_; }

  constexpr bool has_scheme() const noexcept { return layout_.scheme_end != 0; }
  constexpr bool has_authority() const noexcept { return layout_.path_begin != layout_.scheme_end; }

  constexpr OptionalText scheme() const noexcept {
    return part(has_scheme(), 0, layout_.scheme_end - 1);
  }
  constexpr OptionalText authority() const noexcept {
    // A request target in authority-form has no "//" before its host.
    const std::size_t begin = std::min<std::size_t>(authority_begin(), layout_.host_begin);
    return part(has_authority(), begin, layout_.path_begin);
  }
  constexpr OptionalText userinfo() const noexcept {
    return part(layout_.host_begin > authority_begin(), authority_begin(), layout_.host_begin - 1);
  }
  constexpr OptionalText host() const noexcept {
    return part(has_authority(), layout_.host_begin, layout_.host_end);
  }
  constexpr OptionalText port() const noexcept {
    return after_delimiter(layout_.host_end, layout_.path_begin);
  }
  constexpr std::string_view path() const noexcept {
    return slice(layout_.path_begin, layout_.path_end);
  }
  constexpr OptionalText query() const noexcept {
    return after_delimiter(layout_.path_end, layout_.query_end);
  }
  constexpr OptionalText fragment() const noexcept {
    return after_delimiter(layout_.query_end, text_.size());
  }

  /// The userinfo before its first colon (RFC 3986 section 3.2.1).
  constexpr OptionalText user() const noexcept {
    return part(userinfo().has_value(), authority_begin(), user_end());
  }
  /// The userinfo after its first colon.
  constexpr OptionalText password() const noexcept {
    return userinfo() ? after_delimiter(user_end(), layout_.host_begin - 1) : std::nullopt;
  }

  constexpr OptionalText get(Component component) const noexcept {
    switch (component) {
      case Component::scheme: return scheme();
      case Component::userinfo: return userinfo();
      case Component::host: return host();
      case Component::port: return port();
      case Component::path: return path();
      case Component::query: return query();
      case Component::fragment: return fragment();
      case Component::authority: return authority();
      case Component::user: return user();
      case Component::password: return password();
      case Component::none: break;
    }
    return std::nullopt;
  }

  constexpr std::optional<Decoded> decoded(Component component,
                                           Plus plus = Plus::literal) const noexcept {
    const OptionalText raw = get(component);
    return raw ? std::optional(Decoded(*raw, plus)) : std::nullopt;
  }

  constexpr bool has_absolute_path() const noexcept { return path().starts_with('/'); }

  /// What follows the path's leading slash, split at each slash: `/` has none, `/a/` has two.
  constexpr Segments segments() const noexcept { return Segments(rootless_path()); }
  constexpr DecodedSegments decoded_segments() const noexcept {
    return DecodedSegments(rootless_path());
  }

  /// The query split at each `&`, in order, with repeated keys and empty items kept.
  constexpr Parameters parameters() const noexcept { return Parameters(query().value_or("")); }

  constexpr HostKind host_kind() const noexcept {
    if (!has_authority()) return HostKind::none;
    const std::string_view name = slice(layout_.host_begin, layout_.host_end);
    return std::is_constant_evaluated() ? detail::constant::kind_of_host(name) : kind_of_host(name);
  }
  constexpr std::optional<Ipv4Address> ipv4_address() const noexcept {
    if (host_kind() != HostKind::ipv4) return std::nullopt;
    return detail::value_of_ipv4(slice(layout_.host_begin, layout_.host_end));
  }
  constexpr std::optional<Ipv6Address> ipv6_address() const noexcept {
    if (host_kind() != HostKind::ipv6) return std::nullopt;
    return detail::value_of_ipv6(slice(layout_.host_begin + 1, layout_.host_end - 1));
  }

  /// Fails with `missing_component` if the port is absent or empty, and with `port_out_of_range`
  /// above 65535.
  Result<std::uint16_t> port_number() const {
    return detail::port_number(port().value_or(""), layout_.host_end + (port() ? 1 : 0));
  }

 private:
  friend class Reference;
  friend detail::Unchecked;
  friend detail::ConstantView;

  constexpr View(std::string_view text, const Layout& layout) noexcept
      : text_(text), layout_(layout) {}

  constexpr std::size_t authority_begin() const noexcept {
    return std::size_t{layout_.scheme_end} + 2;
  }
  constexpr std::size_t user_end() const noexcept {
    const std::string_view info = userinfo().value_or("");
    return authority_begin() +
           static_cast<std::size_t>(std::find(info.begin(), info.end(), ':') - info.begin());
  }
  constexpr std::string_view slice(std::size_t begin, std::size_t end) const noexcept {
    return {text_.data() + begin, end - begin};
  }
  constexpr std::string_view rootless_path() const noexcept {
    return slice(layout_.path_begin + (has_absolute_path() ? 1 : 0), layout_.path_end);
  }
  constexpr OptionalText part(bool present, std::size_t begin, std::size_t end) const noexcept {
    return present ? OptionalText(slice(begin, end)) : std::nullopt;
  }
  constexpr OptionalText after_delimiter(std::size_t begin, std::size_t end) const noexcept {
    return part(begin != end, begin + 1, end);
  }

  std::string_view text_ = "";  // NOLINT(readability-redundant-string-init): never null
  Layout layout_;
};

}  // namespace urigram

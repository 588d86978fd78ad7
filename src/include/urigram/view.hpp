#pragma once

#include <urigram/export.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/decoded.hpp>
#include <urigram/delimited.hpp>
#include <urigram/host.hpp>
#include <urigram/result.hpp>

namespace urigram {

/// Offsets are 32 bits wide, so text of 4 GiB or more is refused.
inline constexpr std::size_t max_size = UINT32_MAX;

/// Where the components lie. The offsets never decrease, and an absent part has no width:
///
///     scheme: //userinfo@ host :port /path ?query #fragment
///            ^           ^    ^     ^     ^      ^
///     scheme_end  host_begin  |  path_begin |  query_end
///                          host_end      path_end
struct Layout {
  std::uint32_t scheme_end = 0;
  std::uint32_t host_begin = 0;
  std::uint32_t host_end = 0;
  std::uint32_t path_begin = 0;
  std::uint32_t path_end = 0;
  std::uint32_t query_end = 0;

  friend bool operator==(const Layout&, const Layout&) = default;
};

namespace detail {
struct Unchecked;
URIGRAM_API Result<std::uint16_t> port_number(std::string_view digits, std::size_t offset);
URIGRAM_API Ipv6Address value_of_ipv6(std::string_view valid) noexcept;
}  // namespace detail

/// A valid URI or IRI reference in text that someone else owns. The default is the empty reference.
///
/// The accessors give a component as it is written, escapes and brackets included, and `nullopt`
/// if it is absent, which is never the same as empty.
class View {
 public:
  using Part = std::optional<std::string_view>;

  View() = default;

  std::string_view str() const noexcept { return text_; }
  const Layout& layout() const noexcept URIGRAM_LIFETIMEBOUND { return layout_; }

  bool has_scheme() const noexcept { return layout_.scheme_end != 0; }
  bool has_authority() const noexcept { return layout_.path_begin != layout_.scheme_end; }

  Part scheme() const noexcept { return part(has_scheme(), 0, layout_.scheme_end - 1); }
  Part authority() const noexcept {
    return part(has_authority(), authority_begin(), layout_.path_begin);
  }
  Part userinfo() const noexcept {
    return part(layout_.host_begin > authority_begin(), authority_begin(), layout_.host_begin - 1);
  }
  Part host() const noexcept { return part(has_authority(), layout_.host_begin, layout_.host_end); }
  Part port() const noexcept { return after_delimiter(layout_.host_end, layout_.path_begin); }
  std::string_view path() const noexcept { return slice(layout_.path_begin, layout_.path_end); }
  Part query() const noexcept { return after_delimiter(layout_.path_end, layout_.query_end); }
  Part fragment() const noexcept { return after_delimiter(layout_.query_end, text_.size()); }

  /// The userinfo before its first colon (RFC 3986 section 3.2.1).
  Part user() const noexcept {
    const Part info = userinfo();
    return info ? Part(info->substr(0, info->find(':'))) : std::nullopt;
  }
  /// The userinfo after its first colon.
  Part password() const noexcept {
    const std::string_view info = userinfo().value_or("");
    const std::size_t colon = info.find(':');
    return colon != std::string_view::npos ? Part(info.substr(colon + 1)) : std::nullopt;
  }

  Part get(Component component) const noexcept {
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

  std::optional<Decoded> decoded(Component component, Plus plus = Plus::literal) const noexcept {
    const Part raw = get(component);
    return raw ? std::optional(Decoded(*raw, plus)) : std::nullopt;
  }

  bool has_absolute_path() const noexcept { return path().starts_with('/'); }

  /// What follows the path's leading slash, split at each slash: `/` has none, `/a/` has two.
  Segments segments() const noexcept { return Segments(rootless_path()); }
  DecodedSegments decoded_segments() const noexcept { return DecodedSegments(rootless_path()); }

  /// The query split at each `&`, in order, with repeated keys and empty items kept.
  Parameters parameters() const noexcept { return Parameters(query().value_or("")); }

  HostKind host_kind() const noexcept {
    return has_authority() ? kind_of_host(*host()) : HostKind::none;
  }
  std::optional<Ipv4Address> ipv4_address() const noexcept {
    return parse_ipv4(host().value_or(""));
  }
  std::optional<Ipv6Address> ipv6_address() const noexcept {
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

  View(std::string_view text, const Layout& layout) noexcept : text_(text), layout_(layout) {}

  std::size_t authority_begin() const noexcept { return std::size_t{layout_.scheme_end} + 2; }
  std::string_view slice(std::size_t begin, std::size_t end) const noexcept {
    return {text_.data() + begin, end - begin};
  }
  std::string_view rootless_path() const noexcept {
    return slice(layout_.path_begin + (has_absolute_path() ? 1 : 0), layout_.path_end);
  }
  Part part(bool present, std::size_t begin, std::size_t end) const noexcept {
    return present ? Part(slice(begin, end)) : std::nullopt;
  }
  Part after_delimiter(std::size_t begin, std::size_t end) const noexcept {
    return part(begin != end, begin + 1, end);
  }

  std::string_view text_ = "";
  Layout layout_;
};

}  // namespace urigram

#include <algorithm>
#include <string>
#include <string_view>
#include <urigram/mask.hpp>
#include <urigram/parse.hpp>
#include <urigram/repair.hpp>
#include <utility>

#include "editing/bare_password.hpp"
#include "generated/characters.hpp"
#include "generated/scheme_names.hpp"
#include "operations/known_schemes.hpp"
#include "simd/search.hpp"

namespace urigram {
namespace {

constexpr std::string_view stars = "***";

/// Where the secret of a userinfo starts; it runs to the end. That is the password, or else the
/// user name, since tokens are sent as user names: `token@` and `token:@`.
std::size_t secret_begin(std::string_view userinfo) noexcept {
  const std::size_t colon = userinfo.find(':');
  if (colon == std::string_view::npos) return 0;
  return colon + 1 < userinfo.size() || colon == 0 ? colon + 1 : 0;
}

/// The size of the userinfo at the start of `text`, which follows a `://` and ends in
/// an `@`; or 0.
std::size_t nested_userinfo_size(std::string_view text) noexcept {
  const std::string_view authority = text.substr(0, text.find_first_of("/?#"));
  if (const std::size_t at = authority.rfind('@'); at != std::string_view::npos) return at;
  // No parser has checked this authority. In `ann:hun/ter2@db`, a bad port starts a password.
  const std::string_view first_host = authority.substr(0, authority.find_first_of(",;"));
  const std::size_t colon = first_host.find(':');
  if (colon == std::string_view::npos) return 0;
  const std::string_view port = first_host.substr(colon + 1);
  const auto is_digit = [](char c) { return chars::digit.contains(c); };
  if (!port.empty() && std::all_of(port.begin(), port.end(), is_digit)) return 0;
  return text.size() - 1;
}

/// Masks a bare password, and each identifier within the path: `jdbc:postgresql://ann:secret@db`.
Reference mask_rootless(const View& reference) {
  constexpr std::string_view opening = "://";
  // Cut at the last `@`, so that no search is repeated over text that has none.
  const std::string_view text = reference.str().substr(0, reference.str().rfind('@') + 1);
  std::string masked;
  std::size_t copied = 0;
  const auto hide = [&](std::string_view secret) {
    if (secret.empty()) return;
    const auto begin = static_cast<std::size_t>(secret.data() - text.data());
    masked.append(text.substr(copied, begin - copied)).append(stars);
    copied = begin + secret.size();
  };
  hide(bare_password(text.substr(0, find_first_in(text, chars::authority_ends))));
  for (std::size_t at = text.find(opening, reference.layout().path_begin);
       at < reference.layout().path_end; at = text.find(opening, std::max(at, copied))) {
    at += opening.size();
    const std::string_view userinfo = text.substr(at, nested_userinfo_size(text.substr(at)));
    hide(userinfo.substr(secret_begin(userinfo)));
  }
  if (copied == 0) return Reference(reference);
  masked.append(reference.str().substr(copied));
  // A secret that held the `?` may leave characters behind that only a query allows.
  Result<Reference> repaired = repair(masked);
  return repaired ? *std::move(repaired) : Reference(*parse(stars));
}

}  // namespace

std::string_view bare_password(std::string_view head) noexcept {
  std::size_t colon = head.find(':');
  const std::size_t at = head.rfind('@');
  if (at == std::string_view::npos || colon > at) return {};
  const std::string_view name = head.substr(0, colon);
  if (takes_no_authority(name)) return {};
  if (scheme_names::is_address_scheme(name)) colon = head.find(':', colon + 1);
  return colon < at ? head.substr(colon + 1, at - colon - 1) : "";
}

Reference mask_password(const ViewArgument& reference) {
  if (!reference.has_authority() && !reference.has_absolute_path()) return mask_rootless(reference);
  const std::string_view userinfo = reference.userinfo().value_or("");
  const std::size_t begin = secret_begin(userinfo);
  if (begin == userinfo.size()) return Reference(reference);
  Reference masked;
  masked.reserve(reference.str().size() + stars.size() + 1);
  masked = reference;
  // Only a reference within two bytes of the size limit has no room for the stars.
  if (!masked.set(begin == 0 ? Component::userinfo : Component::password, stars)) {
    masked.remove_userinfo();
  }
  return masked;
}

}  // namespace urigram

// RFC 3986 section 4.5 leaves the completion of links such as `www.example.org/a` to heuristics.

#include <algorithm>
#include <charconv>
#include <string>
#include <urigram/parse.hpp>
#include <urigram/repair.hpp>

#include "generated/characters.hpp"
#include "generated/scheme_names.hpp"
#include "operations/known_schemes.hpp"
#include "simd/search.hpp"
#include "text/text_buffer.hpp"

namespace urigram {
namespace {

/// The grammar reads `name:digits` as a scheme and a path. That is right for `tel:112`, but not for
/// `localhost:8080`.
bool is_host_and_port(std::string_view name, std::string_view digits) {
  if (digits.empty() || !check(digits, Production::port)) return false;
  if (name.find('.') != std::string_view::npos) return true;
  std::uint16_t port = 0;
  return built_in_scheme(name) == nullptr && !scheme_names::is_dialling_scheme(name) &&
         std::from_chars(digits.data(), digits.data() + digits.size(), port).ec == std::errc();
}

/// What goes between `scheme` and `text`; empty if `text` is to stay as it is.
std::string_view joint_before(std::string_view text, std::string_view scheme) {
  if (text.starts_with("//")) return ":";
  const std::string_view head = text.substr(0, find_first_in(text, chars::authority_ends));
  if (head.empty() || head == "." || head == "..") return "";
  if (const std::size_t colon = head.find(':'); colon != std::string_view::npos) {
    const std::string_view name = head.substr(0, colon);
    const bool is_scheme =
        text.substr(colon).starts_with("://") ||
        (!name.empty() && chars::alpha.contains(name[0]) && check(name, Production::scheme));
    if (is_scheme && !is_host_and_port(name, head.substr(colon + 1))) return "";
  }
  return takes_no_authority(scheme) ? ":" : "://";
}

}  // namespace

URIGRAM_INLINE_CALLS Result<Reference> with_default_scheme(std::string_view text,
                                                           std::string_view scheme, Rule rule) {
  if (built_in_scheme(scheme) == nullptr) {
    if (const Status status = check(scheme, Production::scheme); !status) return status.error();
  }
  const std::string_view joint = joint_before(text, scheme);
  if (joint.empty()) return Reference::parse(text, rule);
  TextBuffer link;
  link.write(scheme, joint, text);
  Result<Reference> completed = Reference::parse(link.view(), rule);
  if (completed) return completed;
  Error error = completed.error();
  error.offset -= std::min(error.offset, scheme.size() + joint.size());
  return error;
}

}  // namespace urigram

// Generated from grammar/templates/rules.hpp.in by the `regenerate` target. Do not edit.

#pragma once

#include <string_view>
#include <urigram/detail/constant_table.hpp>

namespace urigram {

using detail::start_rules;
using detail::StartRule;

/// In the order of `TargetForm`.
inline constexpr struct {
  std::string_view name;
  std::string_view citation;
} target_rules[] = {
    {"origin-form", "RFC 9112 section 3.2.1"},
    {"absolute-form", "RFC 9112 section 3.2.2"},
    {"authority-form", "RFC 9112 section 3.2.3"},
    {"asterisk-form", "RFC 9112 section 3.2.4"},
    {"request-target", "RFC 9112 section 3.2"},
};

namespace citation {

inline constexpr std::string_view alpha = "RFC 5234 Appendix B.1";
inline constexpr std::string_view digit = "RFC 5234 Appendix B.1";
inline constexpr std::string_view hexdig = "RFC 5234 Appendix B.1";
inline constexpr std::string_view uri = "RFC 3986 section 3";
inline constexpr std::string_view hier_part = "RFC 3986 section 3";
inline constexpr std::string_view uri_reference = "RFC 3986 section 4.1";
inline constexpr std::string_view absolute_uri = "RFC 3986 section 4.3";
inline constexpr std::string_view relative_ref = "RFC 3986 section 4.2";
inline constexpr std::string_view relative_part = "RFC 3986 section 4.2";
inline constexpr std::string_view scheme = "RFC 3986 section 3.1";
inline constexpr std::string_view authority = "RFC 3986 section 3.2";
inline constexpr std::string_view userinfo = "RFC 3986 section 3.2.1";
inline constexpr std::string_view host = "RFC 3986 section 3.2.2";
inline constexpr std::string_view ip_literal = "RFC 3986 section 3.2.2";
inline constexpr std::string_view ipvfuture = "RFC 3986 section 3.2.2";
inline constexpr std::string_view ipv6address = "RFC 3986 section 3.2.2";
inline constexpr std::string_view h16 = "RFC 3986 section 3.2.2";
inline constexpr std::string_view ls32 = "RFC 3986 section 3.2.2";
inline constexpr std::string_view ipv4address = "RFC 3986 section 3.2.2";
inline constexpr std::string_view dec_octet = "RFC 3986 section 3.2.2";
inline constexpr std::string_view reg_name = "RFC 3986 section 3.2.2";
inline constexpr std::string_view port = "RFC 3986 section 3.2.3";
inline constexpr std::string_view path = "RFC 3986 section 3.3";
inline constexpr std::string_view path_abempty = "RFC 3986 section 3.3";
inline constexpr std::string_view path_absolute = "RFC 3986 section 3.3";
inline constexpr std::string_view path_noscheme = "RFC 3986 section 3.3";
inline constexpr std::string_view path_rootless = "RFC 3986 section 3.3";
inline constexpr std::string_view path_empty = "RFC 3986 section 3.3";
inline constexpr std::string_view segment = "RFC 3986 section 3.3";
inline constexpr std::string_view segment_nz = "RFC 3986 section 3.3";
inline constexpr std::string_view segment_nz_nc = "RFC 3986 section 3.3";
inline constexpr std::string_view pchar = "RFC 3986 section 3.3";
inline constexpr std::string_view query = "RFC 3986 section 3.4";
inline constexpr std::string_view fragment = "RFC 3986 section 3.5";
inline constexpr std::string_view pct_encoded = "RFC 3986 section 2.1";
inline constexpr std::string_view unreserved = "RFC 3986 section 2.3";
inline constexpr std::string_view sub_delims = "RFC 3986 section 2.2";
inline constexpr std::string_view ucschar = "RFC 3987 section 2.2";
inline constexpr std::string_view bidi_formatting = "RFC 3987 section 4.1";
inline constexpr std::string_view request_target = "RFC 9112 section 3.2";
inline constexpr std::string_view origin_form = "RFC 9112 section 3.2.1";
inline constexpr std::string_view absolute_form = "RFC 9112 section 3.2.2";
inline constexpr std::string_view authority_form = "RFC 9112 section 3.2.3";
inline constexpr std::string_view asterisk_form = "RFC 9112 section 3.2.4";
inline constexpr std::string_view absolute_path = "RFC 9110 section 4.1";
inline constexpr std::string_view uri_host = "RFC 9110 section 4.1";

}  // namespace citation
}  // namespace urigram

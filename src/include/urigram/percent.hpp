#pragma once

#include <urigram/portability.h>

#include <string>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/result.hpp>

namespace urigram {

/// Escapes `%` and every byte that `component` of a URI cannot hold (RFC 3986 section 2.1). A path
/// keeps its `/`, and a query its `&` and `=`. For one segment, key or value, name no component:
/// then only unreserved characters are kept, as they are for a scheme or port, which allow no
/// escape.
URIGRAM_API std::string percent_encode(std::string_view text,
                                       Component component = Component::none);

/// Fails with `invalid_escape` at a `%` that two hexadecimal digits do not follow. The result may
/// hold any byte, and `+` stays a plus.
URIGRAM_API Result<std::string> percent_decode(std::string_view text);

/// One key or value of `application/x-www-form-urlencoded`, in which `+` stands for a space.
URIGRAM_API std::string form_encode(std::string_view text);
URIGRAM_API Result<std::string> form_decode(std::string_view text);

}  // namespace urigram

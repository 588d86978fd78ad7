#pragma once

#include <string>
#include <string_view>

namespace urigram::testing {

/// A text that is the same for two hosts if they differ only in spelling: in letter case, brackets,
/// escapes, A-labels or the form of an IPv6 address. Takes any bytes.
///
/// `0x7f.1` is not a spelling of `127.0.0.1`, since a list of allowed hosts takes it for a name.
std::string host_key(std::string_view host);

}  // namespace urigram::testing

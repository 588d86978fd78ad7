#pragma once

// Most domain names are plain: left-to-right, as UTS #46 would map them, and far from any of its
// rules. For those, a few of ICU's properties and Punycode give ICU's own answer in a fraction of
// its time. These functions only ever accept; false leaves `out` as it was, and the name to ICU.

#include <string>
#include <string_view>

namespace urigram::plain_names {

bool append_to_ascii(std::string& out, std::string_view name);

/// Takes only a name in ASCII whose every label is of one script.
bool append_to_unicode(std::string& out, std::string_view name);

}  // namespace urigram::plain_names

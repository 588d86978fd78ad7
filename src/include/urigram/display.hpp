#pragma once

#include <urigram/portability.h>

#include <string>
#include <string_view>

namespace urigram {

/// `text` made safe for a terminal or a log: an ASCII control or a byte of ill-formed UTF-8 becomes
/// `\xNN`, and any other control, bidirectional or invisible character becomes `\u{NNNN}`.
URIGRAM_API std::string printable(std::string_view text);

}  // namespace urigram

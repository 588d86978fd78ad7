#pragma once

// Host names that stand alone, as plain text with no escapes.

#include <urigram/portability.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/result.hpp>

namespace urigram {

/// RFC 1123 section 2.1: labels of 1 to 63 letters, digits and inner hyphens, in at most 253
/// characters, with no dot at the end, and not four numbers. A label that starts with `xn--` must
/// be an A-label. An error is one of syntax, or `invalid_domain`.
URIGRAM_API Status check_hostname(std::string_view name);

/// A host name, or one with U-labels too (RFC 5890 section 2.3.2.3). Nothing is mapped: a U-label
/// is in lower case and NFC, and has only what RFC 5892 allows.
URIGRAM_API Status check_idn_hostname(std::string_view name);

/// The name to look up, in lower case with A-labels, by UTS #46 as in `to_uri`. It maps what people
/// type, and allows `_` in an ASCII label and a dot at the end. Fails with `invalid_domain`.
URIGRAM_API Result<std::string> domain_to_ascii(std::string_view name);

/// What to do with a label that mixes scripts, as one that imitates another name may.
enum class MixedScripts : std::uint8_t { keep_ascii, decode };

/// `domain_to_ascii`, and then Unicode in place of the A-labels.
URIGRAM_API Result<std::string> domain_to_unicode(std::string_view name,
                                                  MixedScripts mixed = MixedScripts::keep_ascii);

}  // namespace urigram

#pragma once

// What IDNA2008 asks of a U-label beyond what UTS #46 does.

#include <optional>
#include <string>
#include <string_view>

namespace urigram::idna2008 {

/// Whether RFC 5892 section 3 makes a code point PVALID, CONTEXTJ or CONTEXTO, by ICU's data.
bool is_allowed(char32_t code_point);

/// The first rule that a label of well-formed UTF-8 breaks, worded to follow the label.
std::optional<std::string> broken_rule(std::string_view label);

}  // namespace urigram::idna2008

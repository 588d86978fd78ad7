#pragma once

// The words that every report uses. All that these functions give is safe to print.

#include <urigram/export.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tester/reports/report.hpp"

namespace urigram::testing {

/// As the JSON report spells them.
URIGRAM_API std::string_view name_of(Standing standing);
URIGRAM_API std::string_view name_of(ParserReport::Outcome outcome);

/// Such as "Accepts '[' or ']' in the query".
URIGRAM_API std::string headline_of(const Finding& finding);

/// In double quotes, so that an empty text and spaces at the ends can be seen.
URIGRAM_API std::string shown(std::string_view text);
URIGRAM_API std::string shown(const Request& request);
URIGRAM_API std::string shown(const Reply& reply);

/// A shell command that asks the adapter just this.
URIGRAM_API std::string reproducer_for(const Request& request,
                                       const std::vector<std::string>& command);

/// Labelled lines: the input, both answers, and the other inputs that show it.
URIGRAM_API std::vector<std::pair<std::string_view, std::string>> details_of(
    const Finding& finding);

}  // namespace urigram::testing

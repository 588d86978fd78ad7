#pragma once

// The words that every report uses. All that these functions give is safe to print.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tester/reports/report.hpp"

namespace urigram::testing {

/// As the JSON report spells them.
std::string_view name_of(Standing standing);
std::string_view name_of(ParserReport::Outcome outcome);

/// In double quotes, so that an empty text and spaces at the ends can be seen.
std::string shown(std::string_view text);
std::string shown(const Request& request);
std::string shown(const Reply& reply);

/// A shell command that asks the adapter just this.
std::string reproducer_for(const Request& request, const ParserReport& parser);

/// Labelled lines: the input, both answers, and the other inputs that show it.
std::vector<std::pair<std::string_view, std::string>> details_of(const Finding& finding);

}  // namespace urigram::testing

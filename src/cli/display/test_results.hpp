#pragma once

// What `urigram test` shows on standard output.

#include <string>
#include <vector>

#include "cli/io/output.hpp"
#include "tester/reports/report.hpp"
#include "tester/running/run.hpp"

namespace urigram::cli {

/// Each parser's findings, a table of the parsers if there are several, and any confusions.
void display_report(const testing::Report& report, Output& out);

/// One input as urigram and each of the parsers read it, a row each.
void display_readings(const std::string& input, const std::vector<testing::Reading>& readings,
                      Output& out);

}  // namespace urigram::cli

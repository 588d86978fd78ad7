#pragma once

#include <urigram/testing/coverage.hpp>
#include <vector>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// A row for each rule, with an input for something that it misses, and a row of totals.
void write_coverage_table(const std::vector<testing::RuleCoverage>& rules, Output& out);

}  // namespace urigram::cli

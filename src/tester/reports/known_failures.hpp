#pragma once

// The file has one JSON object a line: a request, with the keys `parser`, `id` and `title` added.

#include <span>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "tester/reports/report.hpp"

namespace urigram::testing {

/// An error's offset is in `text`.
Result<std::vector<KnownFailure>> read_known_failures(std::string_view text);

/// A file of the report's failing findings, and of the `earlier` entries that the run
/// did not show to be stale.
std::string write_known_failures(const Report& report, std::span<const KnownFailure> earlier);

/// Whether the entries cover every cause in the finding. An entry covers the causes that could come
/// under its heading, however this run has grouped them.
bool is_known(const Finding& finding, std::span<const KnownFailure> entries);

/// Whether the entry covers none of the findings' causes.
bool is_stale(const KnownFailure& entry, std::span<const Finding> findings);

}  // namespace urigram::testing

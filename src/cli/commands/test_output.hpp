#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/output.hpp"
#include "cli/io/overwrite_guard.hpp"
#include "tester/reports/report.hpp"
#include "tester/running/run.hpp"

namespace urigram::cli {

/// Each parser's findings, and then a table of the parsers if there are several.
void display_report(const testing::Report& report, Output& out);

/// Each confusion, and then how many there are for each pair of parsers.
void display_confusions(const testing::Confusions& all, Output& out);

/// One input as urigram and each of the parsers read it, a row each.
void display_readings(const std::string& input, const std::vector<testing::Reading>& readings,
                      Output& out);

/// Where `urigram test` writes its findings. "-" is standard output.
struct ReportFiles {
  /// Creates the reports, so that one which cannot be written is known of before the run. Throws
  /// if one would replace another, or a file that `guard` knows.
  void prepare(OverwriteGuard guard) const;

  /// Writes all that it can, and returns false if it had to complain of any.
  bool write(const testing::Report& report, std::span<const testing::KnownFailure> earlier,
             Console& console) const;

  bool take_standard_output() const {
    return json == "-" || junit == "-" || html == "-" || markdown == "-" || known == "-";
  }

  std::optional<std::string> json, junit, html, markdown, known;
};

}  // namespace urigram::cli

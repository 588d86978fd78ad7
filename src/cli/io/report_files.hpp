#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/io/console.hpp"
#include "cli/io/overwrite_guard.hpp"
#include "tester/reports/report.hpp"

namespace urigram::cli {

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

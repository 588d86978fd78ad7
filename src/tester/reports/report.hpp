#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "tester/confusions/confusion.hpp"
#include "tester/triage/finding.hpp"

namespace urigram::testing {

/// An entry in the file of known failures.
struct KnownFailure {
  std::string parser;
  std::string id;
  std::string title;
  /// It is asked in every run, so that an entry which only fuzzing found is not taken for stale.
  Request request;
  /// If there are any, it covers only the causes in these regions.
  std::vector<std::string> within{};
};

struct ParserReport {
  enum class Outcome : std::uint8_t {
    complete,
    interrupted,
    broken,
    not_installed,
    nothing_to_ask
  };

  /// From the greeting, if there was one. In a report, a second of one name has " (2)" after it.
  std::string name;
  std::vector<std::string> command{};
  /// What `--adapter` calls it, if it is bundled.
  std::string bundled_name{};
  bool is_one_shot = false;
  Greeting greeting{};
  Outcome outcome = Outcome::complete;
  /// Why it was not tested in full, and what to do about that.
  std::string problem{};

  std::size_t inputs = 0;
  std::size_t disagreements = 0;
  /// Inputs that were not asked, being like one that broke the parser.
  std::size_t passed_over = 0;
  /// The user's inputs whose op or rule it does not declare, or that the run leaves out.
  std::size_t not_asked = 0;
  double seconds = 0;
  std::vector<Finding> findings{};
  /// Its known failures that no longer show.
  std::vector<KnownFailure> stale{};
};

struct Report {
  std::vector<ParserReport> parsers;
  /// If there was fuzzing.
  std::optional<std::uint64_t> seed{};
  /// If they were searched for.
  std::optional<Confusions> confusions{};
};

std::string json_report(const Report& report);
std::string junit_report(const Report& report);
std::string markdown_report(const Report& report);
std::string html_report(const Report& report);

// A file of known failures has one JSON object a line: a request, with the keys `parser`, `id` and
// `title` added.

/// An error's offset is in `text`.
Result<std::vector<KnownFailure>> read_known_failures(std::string_view text);

/// A file of the report's failing findings, and of the `earlier` entries that the run
/// did not show to be stale.
std::string write_known_failures(const Report& report, std::span<const KnownFailure> earlier);

/// Whether the entries cover every cause in the finding that would fail the run. An entry covers
/// the causes that could come under its id, however this run has grouped them.
bool is_known(const Finding& finding, std::span<const KnownFailure> entries, bool strict = false);

/// Whether the entry covers none of the findings' causes.
bool is_stale(const KnownFailure& entry, std::span<const Finding> findings);

}  // namespace urigram::testing

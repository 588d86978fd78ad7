#include <algorithm>
#include <filesystem>
#include <urigram/display.hpp>

#include "cli/commands/test_output.hpp"
#include "cli/display/width.hpp"
#include "cli/io/exit.hpp"
#include "cli/io/file.hpp"
#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::cli {
namespace {

using testing::Finding;
using testing::Kind;
using testing::ParserReport;
using testing::Standing;

struct Cell {
  std::string text;
  Style style = Style::plain;
};
using CellRows = std::vector<std::vector<Cell>>;

/// The last cell of a row that is shorter than the first runs on, and widens no column.
void display_cells(const CellRows& rows, Output& out) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const std::vector<Cell>& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(row[i].text) + 2);
    }
  }
  for (const std::vector<Cell>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      out << Styled{row[i].style, padded(row[i].text, i + 1 < row.size() ? widths[i] : 0)};
    }
    out << '\n';
  }
}

std::string count_of(std::size_t number, std::string_view noun) {
  return with_commas(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

std::string name_and_version(const ParserReport& parser) {
  const std::string& version = parser.greeting.version;
  return printable(version.empty() ? parser.name : parser.name + ' ' + version);
}

Style style_of(Standing standing) {
  constexpr Style styles[] = {Style::red, Style::yellow, Style::blue, Style::dim, Style::dim};
  return styles[static_cast<std::size_t>(standing)];
}

void display_finding(const Finding& finding, Output& out) {
  out << '\n' << Styled{style_of(finding.standing), padded(name_of(finding.standing), 10)};
  out << Styled{Style::bold, finding.title} << '\n';
  if (finding.standing != Standing::known) {
    for (const auto& [label, text] : details_of(finding)) {
      out << "  " << Styled{Style::dim, padded(label, 8)} << text << '\n';
    }
  }
  const std::string note =
      finding.section + ", " + count_of(finding.count, "input") + ", " + finding.id;
  out << padded("", 10) << Styled{Style::dim, note} << '\n';
}

void display_parser(const ParserReport& parser, Output& out) {
  out << Styled{Style::bold, name_and_version(parser)};
  if (!parser.greeting.standard.empty()) out << " (" << printable(parser.greeting.standard) << ')';
  out << ": " << count_of(parser.findings.size(), "finding") << " from "
      << count_of(parser.disagreements, "disagreement") << " in "
      << count_of(parser.inputs, "input");
  if (parser.passed_over != 0)
    out << ", passing over " << with_commas(parser.passed_over) << " that would break it";
  out << (parser.outcome == ParserReport::Outcome::interrupted ? ", interrupted\n" : "\n");
  for (const Finding& finding : parser.findings) display_finding(finding, out);
  for (const testing::KnownFailure& entry : parser.stale) {
    out << '\n'
        << Styled{Style::red, padded("stale", 10)} << Styled{Style::bold, printable(entry.title)};
    out << '\n'
        << padded("", 10) << printable(entry.id)
        << " no longer shows; take it out of the known failures\n";
  }
}

std::vector<Cell> tally_of(const ParserReport& parser) {
  std::vector<Cell> row = {{name_and_version(parser)}};
  for (const Kind column : {Kind::crash, Kind::different_host, Kind::wrong_result,
                            Kind::refused_valid, Kind::accepted_invalid, Kind::representation}) {
    const auto count =
        std::count_if(parser.findings.begin(), parser.findings.end(), [&](const Finding& each) {
          return each.standing != Standing::choice &&
                 (is_breakdown(each.symptom.kind) ? Kind::crash : each.symptom.kind) == column;
        });
    row.push_back({std::to_string(count), count == 0 ? Style::dim : Style::plain});
  }
  return row;
}

std::vector<Cell> heading_row(std::initializer_list<const char*> names) {
  std::vector<Cell> row;
  for (const char* name : names) row.push_back({name, Style::bold});
  return row;
}

std::vector<Cell> reading_row(const testing::Reading& reading) {
  const auto& symptom = reading.symptom;
  const Style style = !symptom ? Style::green : is_fault(*symptom) ? Style::red : Style::dim;
  const std::string_view verdict = !symptom ? "agrees"
                                   : symptom->choice != testing::Choice::none
                                       ? "choice"
                                       : name_of(symptom->kind);
  std::vector<Cell> row = {{name_and_version(reading.parser)}, {std::string(verdict), style}};
  if (!reading.reply->answer.ok || reading.request.op != testing::Op::parse) {
    row.push_back({shown(*reading.reply)});
    return row;
  }
  for (const Component component : testing::answered_components) {
    const auto* text = std::get_if<std::string>(&reading.reply->answer[component]);
    const bool is_wrong = symptom && symptom->component == component;
    row.push_back({text != nullptr ? testing::shown(*text) : "-", is_wrong ? style : Style::plain});
  }
  return row;
}

/// A report can be made again, but a list of known failures holds what earlier runs found. So the
/// old one stays until there has proved to be room for the new one after it.
void replace_file(const std::string& path, std::string_view content) {
  std::error_code not_a_regular_file;
  const std::uintmax_t old_size = std::filesystem::file_size(path, not_a_regular_file);
  if (!not_a_regular_file) {
    File file = File::append_to(path);
    try {
      file.write(content);
    } catch (const CommandError&) {
      std::filesystem::resize_file(path, old_size);
      throw;
    }
  }
  write_file(path, content);
}

}  // namespace

void display_report(const testing::Report& report, Output& out) {
  CellRows rows = {heading_row(
      {"parser", "crash/hang", "host", "result", "refuses", "accepts", "representation"})};
  for (const ParserReport& parser : report.parsers) {
    if (parser.inputs == 0 && parser.findings.empty()) continue;
    if (rows.size() > 1) out << '\n';
    display_parser(parser, out);
    rows.push_back(tally_of(parser));
  }
  if (rows.size() > 2) display_cells(rows, out << '\n');
  if (report.confusions) display_confusions(*report.confusions, out);
}

void display_readings(const std::string& input, const std::vector<testing::Reading>& readings,
                      Output& out) {
  CellRows rows = {heading_row(
      {"parser", "verdict", "scheme", "userinfo", "host", "port", "path", "query", "fragment"})};
  const Result<testing::Request> whole = testing::read_request(input);
  const testing::Request request = whole ? *whole : testing::Request{.input = input};
  if (request.op != testing::Op::parse) rows = {heading_row({"parser", "verdict", "answer"})};
  const bool is_choice = !permitted_answers(request, expectation(request)).empty();
  rows.push_back(reading_row(
      {{.name = is_choice ? "urigram" : "RFC"}, request, testing::Reply{answer(request)}}));
  rows.back()[1].text.clear();
  for (const testing::Reading& reading : readings) {
    if (reading.reply) rows.push_back(reading_row(reading));
  }
  display_cells(rows, out);
}

void ReportFiles::prepare(OverwriteGuard guard) const {
  guard.add_standard_streams();
  if (json) guard.add_output("--report-json", *json);
  if (junit) guard.add_output("--report-junit", *junit);
  if (html) guard.add_output("--report-html", *html);
  if (markdown) guard.add_output("--report-markdown", *markdown);
  if (known) guard.add_output("--write-known", *known, "--known");
  for (const auto* path : {&json, &junit, &html, &markdown}) {
    if (*path) File::create(**path);
  }
}

bool ReportFiles::write(const testing::Report& report,
                        std::span<const testing::KnownFailure> earlier, Console& console) const {
  bool are_written = true;
  const auto save = [&](const std::string& path, const std::string& content, auto write_to) {
    // Not flushed yet, so that a closed pipe costs none of the files.
    if (path == "-") return void(console.out().buffer() += content);
    try {
      write_to(path, content);
    } catch (const CommandError& trouble) {
      console.complain(trouble.what());
      are_written = false;
    }
  };
  if (json) save(*json, json_report(report), write_file);
  if (junit) save(*junit, junit_report(report), write_file);
  if (html) save(*html, html_report(report), write_file);
  if (markdown) save(*markdown, markdown_report(report), write_file);
  if (known) save(*known, write_known_failures(report, earlier), replace_file);
  return are_written;
}

}  // namespace urigram::cli

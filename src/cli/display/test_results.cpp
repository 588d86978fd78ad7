#include "cli/display/test_results.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "cli/display/width.hpp"
#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::cli {
namespace {

using testing::Confusion;
using testing::Confusions;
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

void display_confusion(const Confusion& confusion, const Confusions& all, Output& out) {
  const std::string component(name_of(confusion.component));
  out << '\n' << Styled{Style::red, padded("confused", 10)};
  out << Styled{Style::bold, testing::shown(confusion.input)} << '\n';
  std::vector<std::string> readings;
  std::size_t width = 0;
  for (const Confusion::Side& side : confusion.sides) {
    const auto& text = confusion.component == Component::host ? side[0].host : side[0].scheme;
    readings.push_back(text.value_or("").empty() ? "no " + component
                                                 : component + ' ' + testing::shown(*text));
    width = std::max(width, display_width(readings.back()) + 2);
  }
  for (std::size_t i = 0; i < readings.size(); ++i) {
    std::string names;
    for (const Confusion::Witness& witness : confusion.sides[i]) {
      names += (names.empty() ? "" : ", ") + printable(all.parsers[witness.parser]);
    }
    out << "  " << padded(readings[i], width) << Styled{Style::dim, names} << '\n';
  }
  if (confusion.variants.empty()) return;
  out << "  " << Styled{Style::dim, "also"};
  for (const std::string& input : confusion.variants) out << ' ' << testing::shown(input);
  out << '\n';
}

std::size_t confusions_of(const Confusions& all, std::size_t one, std::size_t other) {
  const std::pair<std::size_t, std::size_t> pair = std::minmax(one, other);
  return static_cast<std::size_t>(std::ranges::count_if(
      all.list, [&](const Confusion& each) { return std::ranges::count(each.pairs, pair) != 0; }));
}

/// The columns are numbered, since two dozen names would not fit across a terminal.
void display_pair_matrix(const Confusions& all, Output& out) {
  const auto cell = [](const std::string& text) {
    return repeated(" ", 4 - std::min<std::size_t>(text.size(), 3)) + text;
  };
  std::size_t width = 0;
  for (const auto& name : all.parsers) width = std::max(width, display_width(printable(name)));
  out << '\n' << Styled{Style::bold, "Confusions for each pair"} << '\n' << padded("", width + 5);
  for (std::size_t i = 1; i <= all.parsers.size(); ++i) {
    out << Styled{Style::bold, cell(std::to_string(i))};
  }
  for (std::size_t row = 0; row < all.parsers.size(); ++row) {
    out << '\n' << Styled{Style::bold, cell(std::to_string(row + 1))} << ' ';
    out << padded(printable(all.parsers[row]), width);
    for (std::size_t column = 0; column < all.parsers.size(); ++column) {
      const std::size_t count = confusions_of(all, row, column);
      out << Styled{count == 0 ? Style::dim : Style::plain,
                    cell(row == column ? "-" : std::to_string(count))};
    }
  }
  out << '\n';
}

void display_confusions(const Confusions& all, Output& out) {
  if (all.parsers.size() < 2) return;
  out << '\n' << Styled{Style::bold, "Confusions"} << ": " << with_commas(all.list.size());
  out << " among " << with_commas(all.parsers.size()) << " parsers in " << with_commas(all.inputs)
      << " inputs\n";
  for (const Confusion& confusion : all.list) display_confusion(confusion, all, out);
  display_pair_matrix(all, out);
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

}  // namespace urigram::cli

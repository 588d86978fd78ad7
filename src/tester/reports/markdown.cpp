#include <algorithm>
#include <urigram/display.hpp>

#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::testing {
namespace {

/// With a backslash before whatever could begin markup, a link or a mention.
std::string markdown_text(std::string_view text) {
  constexpr std::string_view active = "\\`*_[]<>&|~#!$@:";
  std::string escaped;
  for (const char c : text) {
    if (active.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

/// No line of `lines` starts with a backtick, so none can close the block.
std::string code_block(const std::string& language, const std::string& lines) {
  return "```" + language + '\n' + lines + "```\n\n";
}

std::string section_for(const Finding& finding, const ParserReport& parser) {
  std::string text = "## " + markdown_text(finding.title) + "\n\n";
  std::string lines;
  for (const auto& [label, detail] : details_of(finding)) {
    lines.append(label).append(std::string(9 - label.size(), ' ')).append(detail + '\n');
  }
  text += code_block("text", lines);
  if (!finding.reason.empty()) text += markdown_text(finding.reason) + ' ';
  text += "See " + finding.section + ". To reproduce it:\n\n";
  text += code_block("sh", reproducer_for(finding.request, parser) + '\n');
  return text + "Standing: " + std::string(name_of(finding.standing)) +
         ". Inputs that show it: " + std::to_string(finding.count) + ". Id: `" + finding.id +
         "`.\n\n";
}

}  // namespace

std::string markdown_report(const Report& report) {
  std::string text;
  for (const ParserReport& parser : report.parsers) {
    const std::string& version = parser.greeting.version;
    text += "# " + markdown_text(printable(parser.name + (version.empty() ? "" : " ") + version));
    text += "\n\nCompared with urigram " + greeting().version + " on " +
            std::to_string(parser.inputs) +
            " inputs. Findings: " + std::to_string(parser.findings.size()) + ".\n\n";
    if (parser.outcome != ParserReport::Outcome::complete) {
      text += "The run is not complete (" + std::string(name_of(parser.outcome)) + "). " +
              markdown_text(printable(parser.problem)) + "\n\n";
    }
    for (const Finding& finding : parser.findings) text += section_for(finding, parser);
    for (const KnownFailure& entry : parser.stale) {
      text += "## No longer occurs: " + markdown_text(printable(entry.title)) + "\n\n";
    }
  }
  if (!text.empty()) text.pop_back();
  return text;
}

}  // namespace urigram::testing

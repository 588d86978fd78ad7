#include <algorithm>
#include <urigram/display.hpp>

#include "tester/judging/components.hpp"
#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::testing {
namespace {

/// `text` has passed through `printable`, which leaves two characters that XML 1.0 cannot hold.
std::string xml_text(std::string_view text) {
  std::string xml;
  for (const std::string_view character : tokens_of(text)) {
    xml += character == "&"        ? "&amp;"
           : character == "<"      ? "&lt;"
           : character == ">"      ? "&gt;"
           : character == "\""     ? "&quot;"
           : character == "\uFFFE" ? "\\u{FFFE}"
           : character == "\uFFFF" ? "\\u{FFFF}"
                                   : character;
  }
  return xml;
}

std::string attribute(const std::string& name, std::string_view value) {
  return ' ' + name + "=\"" + xml_text(printable(value)) + '"';
}

struct JunitCase {
  std::string name;
  /// The element "failure", "error" or "skipped", or none if the case passes.
  std::string result{};
  std::string attributes{};
  std::string text{};
};

JunitCase case_of(const Finding& finding, const ParserReport& parser) {
  std::string text = finding.section + '\n';
  for (const auto& [label, detail] : details_of(finding))
    text.append(label).append(": " + detail + '\n');
  text += reproducer_for(finding.request, parser);
  const std::string& headline = finding.title;
  if (finding.standing == Standing::fails) {
    return {finding.id, "failure",
            attribute("type", name_of(finding.symptom.kind)) + attribute("message", headline),
            text};
  }
  return {finding.id, "skipped",
          attribute("message", std::string(name_of(finding.standing)) + ": " + headline), text};
}

/// The run is a case of its own, so that a parser without findings has one that passes.
JunitCase case_of_run(const ParserReport& parser) {
  if (parser.outcome == ParserReport::Outcome::complete) return {"run"};
  return {"run", parser.outcome >= ParserReport::Outcome::not_installed ? "skipped" : "error",
          attribute("message", parser.problem.empty() ? name_of(parser.outcome) : parser.problem)};
}

std::string test_suite(const ParserReport& parser) {
  std::vector<JunitCase> cases = {case_of_run(parser)};
  for (const Finding& finding : parser.findings) cases.push_back(case_of(finding, parser));
  for (const KnownFailure& entry : parser.stale)
    cases.push_back(
        {entry.id, "failure", attribute("message", "stale known failure: " + entry.title)});
  const auto count = [&](std::string_view result) {
    return std::to_string(std::count_if(
        cases.begin(), cases.end(), [&](const JunitCase& each) { return each.result == result; }));
  };
  std::string xml = "  <testsuite" + attribute("name", parser.name) +
                    attribute("time", std::to_string(parser.seconds)) +
                    attribute("tests", std::to_string(cases.size())) +
                    attribute("failures", count("failure")) + attribute("errors", count("error")) +
                    attribute("skipped", count("skipped")) + ">\n";
  for (const auto& [name, result, attributes, text] : cases) {
    xml += "    <testcase" + attribute("classname", parser.name) + attribute("name", name) + '>';
    if (!result.empty()) {
      xml.append("<").append(result).append(attributes).append(">").append(xml_text(text));
      xml.append("</").append(result).append(">");
    }
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n";
}

}  // namespace

std::string junit_report(const Report& report) {
  std::string xml = "<?xml version=\"1.0\"?>\n<testsuites>\n";
  for (const ParserReport& parser : report.parsers) xml += test_suite(parser);
  return xml + "</testsuites>\n";
}

}  // namespace urigram::testing

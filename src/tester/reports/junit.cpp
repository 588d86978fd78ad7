#include <pugixml.hpp>
#include <sstream>
#include <urigram/display.hpp>

#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::testing {
namespace {

/// XML 1.0 cannot hold U+FFFE or U+FFFF, nor the controls that `printable` has replaced.
std::string xml_text(std::string text) {
  for (const auto& [bytes, escape] : {std::pair("\uFFFE", "\\u{FFFE}"), {"\uFFFF", "\\u{FFFF}"}}) {
    for (std::size_t at = text.find(bytes); at != std::string::npos; at = text.find(bytes, at)) {
      text.replace(at, 3, escape);
    }
  }
  return text;
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name) = xml_text(printable(text)).c_str();
}

pugi::xml_node add_case(pugi::xml_node suite, std::string_view name) {
  pugi::xml_node test = suite.append_child("testcase");
  set_attribute(test, "classname", suite.attribute("name").value());
  set_attribute(test, "name", name);
  return test;
}

void add_finding(pugi::xml_node suite, const ParserReport& parser, const Finding& finding) {
  const bool fails = finding.standing == Standing::fails;
  pugi::xml_node result = add_case(suite, finding.id).append_child(fails ? "failure" : "skipped");
  if (fails) set_attribute(result, "type", name_of(finding.symptom.kind));
  const std::string standing = fails ? "" : std::string(name_of(finding.standing)) + ": ";
  set_attribute(result, "message", standing + headline_of(finding));
  std::string text = finding.section + '\n';
  for (const auto& [label, detail] : details_of(finding))
    text.append(label).append(": " + detail + '\n');
  result.text() = xml_text(text + reproducer_for(finding.request, parser.command)).c_str();
}

/// The run is a case of its own, so that a parser without findings has one that passes.
void add_run(pugi::xml_node suite, const ParserReport& parser) {
  pugi::xml_node run = add_case(suite, "run");
  if (parser.outcome == ParserReport::Outcome::complete) return;
  const bool is_skipped = parser.outcome >= ParserReport::Outcome::not_installed;
  set_attribute(run.append_child(is_skipped ? "skipped" : "error"), "message",
                parser.problem.empty() ? name_of(parser.outcome) : parser.problem);
}

void add_counts(pugi::xml_node suite) {
  const auto count = [suite](const char* name, const char* result) {
    std::size_t cases = 0;
    for (const pugi::xml_node test : suite.children())
      cases += result == nullptr || test.child(result) ? 1 : 0;
    pugi::xml_node(suite).append_attribute(name) = cases;
  };
  count("tests", nullptr);
  count("failures", "failure");
  count("errors", "error");
  count("skipped", "skipped");
}

}  // namespace

std::string junit_report(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  for (const ParserReport& parser : report.parsers) {
    pugi::xml_node suite = suites.append_child("testsuite");
    set_attribute(suite, "name", parser.name);
    suite.append_attribute("time").set_value(parser.seconds, 4);
    add_run(suite, parser);
    for (const Finding& finding : parser.findings) add_finding(suite, parser, finding);
    for (const KnownFailure& entry : parser.stale) {
      set_attribute(add_case(suite, entry.id).append_child("failure"), "message",
                    "stale known failure: " + entry.title);
    }
    add_counts(suite);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace urigram::testing

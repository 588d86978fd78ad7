#include "tester/reports/report.hpp"

namespace urigram::testing {

/// The page draws itself from the JSON report, which it holds.
std::string html_report(const Report& report) {
  constexpr std::string_view page =
#include "report_page.inc"
      ;
  constexpr std::string_view blank = "REPORT_JSON";
  std::string html(page.substr(0, page.find(blank)));
  // With no `<` in it, nothing can end the script element or open a comment.
  for (const char c : json_report(report)) html += c == '<' ? "\\u003c" : std::string_view(&c, 1);
  return html.append(page.substr(page.find(blank) + blank.size()));
}

}  // namespace urigram::testing

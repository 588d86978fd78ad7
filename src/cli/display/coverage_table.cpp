#include "cli/display/coverage_table.hpp"

#include <algorithm>
#include <string>
#include <urigram/display.hpp>

#include "cli/display/width.hpp"

namespace urigram::cli {
namespace {

using testing::Share;

// Rounded down, so that 100% means all.
std::string share_cell(Share share) {
  const std::string percent =
      share.total == 0 ? "" : " " + std::to_string(100 * share.covered / share.total) + "%";
  return padded(std::to_string(share.covered) + "/" + std::to_string(share.total) + percent, 18);
}

std::string example_cell(const testing::Vector& vector) {
  return (vector.expect.ok ? "accept \"" : "reject \"") + printable(vector.request.input) + '"';
}

}  // namespace

void write_coverage_table(const std::vector<testing::RuleCoverage>& rules, Output& out) {
  std::size_t name_width = 5;
  for (const testing::RuleCoverage& rule : rules)
    name_width = std::max(name_width, rule.rule.size());
  const auto row = [&](const testing::RuleCoverage& rule) {
    std::string line =
        padded(rule.rule, name_width + 2) + share_cell(rule.accepting) + share_cell(rule.rejecting);
    if (!rule.missing.empty()) line += example_cell(rule.missing.front());
    return line.erase(line.find_last_not_of(' ') + 1);
  };
  out << Styled{Style::bold, padded("rule", name_width + 2) + padded("accepting", 18) +
                                 padded("rejecting", 18) + "missed, for example"}
      << '\n';
  testing::RuleCoverage total{"total"};
  const auto add = [](Share& sum, Share share) {
    sum = {sum.covered + share.covered, sum.total + share.total};
  };
  for (const testing::RuleCoverage& rule : rules) {
    out << row(rule) << '\n';
    add(total.accepting, rule.accepting);
    add(total.rejecting, rule.rejecting);
  }
  out << Styled{Style::bold, row(total)} << '\n';
}

}  // namespace urigram::cli

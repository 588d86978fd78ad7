#include <algorithm>
#include <urigram/display.hpp>

#include "cli/commands/test_output.hpp"
#include "cli/display/width.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::cli {
namespace {

using testing::Confusion;
using testing::Confusions;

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

}  // namespace

void display_confusions(const Confusions& all, Output& out) {
  if (all.parsers.size() < 2) return;
  out << '\n' << Styled{Style::bold, "Confusions"} << ": " << with_commas(all.list.size());
  out << " among " << with_commas(all.parsers.size()) << " parsers in " << with_commas(all.inputs)
      << " inputs\n";
  for (const Confusion& confusion : all.list) display_confusion(confusion, all, out);
  display_pair_matrix(all, out);
}

}  // namespace urigram::cli

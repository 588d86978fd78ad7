#include <algorithm>

#include "cli/display/width.hpp"
#include "cli/manual/manual.hpp"

namespace urigram::cli {
namespace {

struct HelpRow {
  std::string term;
  std::string text;
};

/// Ends the line, which has reached column `indent`, with `text` wrapped under itself.
void write_wrapped(std::string_view text, std::size_t indent, Output& out) {
  const std::size_t limit = std::min<std::size_t>(out.columns(), 100);
  std::size_t column = indent;
  for (const std::string_view word : split(text, ' ')) {
    if (column > indent && column + 1 + display_width(word) >= limit) {
      out << '\n' << repeated(" ", indent);
      column = indent;
    }
    const std::string_view gap = column > indent ? " " : "";
    out << gap << word;
    column += gap.size() + display_width(word);
  }
  out << '\n';
}

void write_title(std::string_view title, Output& out) {
  out << '\n' << Styled{Style::bold, title} << '\n';
}

void write_table(std::string_view title, const std::vector<HelpRow>& rows, Output& out) {
  if (rows.empty()) return;
  std::size_t width = 0;
  for (const HelpRow& row : rows) width = std::max(width, row.term.size() + 2);
  write_title(title, out);
  for (const HelpRow& row : rows) {
    out << "  " << Styled{Style::cyan, padded(row.term, width)};
    write_wrapped(row.text, width + 2, out);
  }
}

}  // namespace

void write_overview(Output& out) {
  out << "urigram: " << tagline << '\n';
  write_title("Usage", out);
  out << "  urigram COMMAND [OPTIONS] [INPUT...]\n  urigram COMMAND --help\n  urigram --version\n";
  const std::vector<Usage> usages = all_usages();
  std::vector<HelpRow> rows;
  rows.reserve(usages.size());
  for (const Usage& usage : usages) rows.push_back({usage.name, usage.summary});
  write_table("Commands", rows, out);
  for (const Topic& topic : general_topics) {
    write_title(topic.title, out);
    write_wrapped(topic.text, 2, out << "  ");
  }
  write_title("Example", out);
  out << "  " << usages.front().examples.front().command_line << '\n';
}

void write_help(const Usage& usage, Output& out) {
  write_wrapped(usage.summary + ".", 0, out);
  for (const std::string_view paragraph : split(usage.details, '\n')) {
    write_wrapped(paragraph, 0, out << '\n');
  }
  write_title("Usage", out);
  out << "  " << joined(split("urigram " + usage.name + " " + synopsis(usage), ' '), " ") << '\n';

  std::vector<HelpRow> rows;
  for (const Operand& operand : usage.operands) rows.push_back({operand.name, operand.help});
  write_table("Arguments", rows, out);
  rows.clear();
  for (const Option& option : usage.options) rows.push_back({heading(option), description(option)});
  rows.push_back({"-h, --help", "Show this text"});
  write_table("Options", rows, out);

  write_title("Examples", out);
  for (const Example& example : usage.examples) {
    out << "  " << Styled{Style::dim, "# " + example.purpose} << "\n  " << example.command_line
        << '\n';
  }
}

}  // namespace urigram::cli

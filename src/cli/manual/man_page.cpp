#include "cli/manual/manual.hpp"
#include "text/ascii.hpp"

namespace urigram::cli {
namespace {

/// One line of text, in which nothing is taken for a request or turned into a typographic glyph.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': line += "\\e"; break;
      case '-': line += "\\-"; break;
      case '\'': line += "\\(aq"; break;
      case '`': line += "\\(ga"; break;
      case '~': line += "\\(ti"; break;
      case '^': line += "\\(ha"; break;
      default: line += c;
    }
  }
  return line + '\n';
}

void write_man_entry(std::string_view term, std::string_view text, Output& out) {
  out << ".TP\n.B\n" << roff_line(term) << roff_line(text);
}

void write_man_command(const Usage& usage, Output& out) {
  out << ".SS\n" << roff_line("urigram " + usage.name + " " + synopsis(usage));
  out << roff_line(usage.summary + ".");
  for (const std::string_view paragraph : split(usage.details, '\n')) {
    out << ".PP\n" << roff_line(paragraph);
  }
  for (const Operand& operand : usage.operands) write_man_entry(operand.name, operand.help, out);
  for (const Option& option : usage.options) {
    write_man_entry(heading(option), description(option), out);
  }
  for (const Example& example : usage.examples) {
    out << ".PP\n" << roff_line(example.purpose + ":");
    out << ".RS\n.EX\n" << roff_line(example.command_line) << ".EE\n.RE\n";
  }
}

}  // namespace

void write_man_page(Output& out) {
  out << ".\\\" -*- coding: UTF-8 -*-\n"
      << ".TH URIGRAM 1 \"\" \"urigram " URIGRAM_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
      << ".SH NAME\nurigram \\- " << tagline << '\n'
      << ".SH SYNOPSIS\n.B urigram\n.I COMMAND\n.RI [ OPTIONS \"] [\" INPUT ...]\n"
      << ".SH COMMANDS\n";
  for (const Usage& usage : all_usages()) write_man_command(usage, out);
  for (const Topic& topic : general_topics) {
    out << ".SH ";
    for (const char c : topic.title) out << ascii::to_upper(c);
    out << '\n' << roff_line(topic.text);
  }
  out << ".SH SEE ALSO\n.BR uri (7),\nRFC 3986, RFC 3987\n";
}

}  // namespace urigram::cli

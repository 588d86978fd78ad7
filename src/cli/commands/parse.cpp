#include "cli/display/diagram.hpp"
#include "cli/display/json_lines.hpp"
#include "cli/display/part_names.hpp"
#include "cli/display/template.hpp"
#include "cli/input/inputs.hpp"
#include "cli/options/syntax.hpp"
#include "cli/options/terminator.hpp"

namespace urigram::cli {
namespace {

class ParseCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "parse",
        .summary = "Show the components of each input",
        .details =
            "Draws each input with its components labelled, and names the rules that it "
            "meets. An input that starts with { or < is an SRI, and is shown as its URI.\n"
            "The fields of --get are {input}, {host_kind}, and these: " +
            std::string(part_names) +
            ". They are as written; {path:decoded} decodes escapes, and {query.q:form} also "
            "reads + as a space. Write \\t, \\n, {{ and }} for a tab, a line feed and braces.",
        .options = {{"--json", "", "Write one JSON object a line", into(json_)},
                    {"--get", "FORMAT", "Write FORMAT for each input, with its fields filled in",
                     [this](const std::string& format) { template_.emplace(format); }},
                    terminator_.option(),
                    syntax_.rule_option(),
                    syntax_.bidi_option()},
        .examples = {{"Draw an identifier", "urigram parse 'https://example.com:8080/a?b=1#c'"},
                     {"List the hosts in a file", "urigram parse --get '{host}' -f links.txt"}},
    });
  }

  Exit run(Console& console) override {
    if (json_ && template_) throw Trouble("give --json or --get, not both");
    if (terminator_.byte() != '\n' && !template_) throw Trouble("--print0 needs --get");
    Output& out = console.out();
    Reporter reporter(console);
    JsonLines lines(syntax_.rule(), out);
    if (json_) {
      reporter.set_listener([&](const Input& input, const Error& error, std::string_view message) {
        lines.write(input.text, error, message);
      });
    }
    inputs_.for_each(reporter, syntax_.documents(), [&](const Input& input) {
      syntax_.with_view_or_sri(input, reporter, [&](const View& view) {
        if (json_) return lines.write(view);
        if (!template_) return draw(view, out);
        if (!terminator_.admits(template_->decode(view), input, reporter, template_->has_tab()))
          return;
        template_->write(view, out);
        out << terminator_.byte();
      });
    });
    return reporter.exit();
  }

 private:
  void draw(const View& view, Output& out) {
    if (std::exchange(has_drawn_, true)) out << '\n';
    write_diagram(view, out);
  }

  Inputs inputs_;
  Syntax syntax_;
  Terminator terminator_;
  std::optional<Template> template_;
  bool json_ = false;
  bool has_drawn_ = false;
};

}  // namespace

std::unique_ptr<Command> parse_command() { return std::make_unique<ParseCommand>(); }

}  // namespace urigram::cli

#include "cli/display/diagram.hpp"
#include "cli/display/json_lines.hpp"
#include "cli/display/rule_tree.hpp"
#include "cli/display/scheme_fields.hpp"
#include "cli/display/template.hpp"
#include "cli/input/inputs.hpp"
#include "cli/input/language_choice.hpp"
#include "cli/options/profiles.hpp"
#include "cli/options/syntax.hpp"
#include "cli/options/terminator.hpp"
#include "syntax/unchecked.hpp"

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
            "reads + as a space. Write \\t, \\n, {{ and }} for a tab, a line feed and braces.\n"
            "{origin} is the origin, {target} the path and query to send to a server, and "
            "{port:effective} the port or the scheme's default.\n"
            "{fields.RULE} is what a rule of the scheme's profile matched, such as {fields.NID} "
            "of a URN.\n"
            "With --grammar, or a --rule that is no reference or request target, it shows the tree "
            "of the rules that matched, and each rule's name is a field.",
        .options = {{"--json", "", "Write one JSON object a line", into(json_)},
                    {"--get", "FORMAT", "Write FORMAT for each input, with its fields filled in",
                     [this](const std::string& format) { format_.emplace(format); }},
                    terminator_.option(),
                    syntax_.any_rule_option(),
                    syntax_.bidi_option(),
                    profiles_.option(),
                    languages_.grammar_option(),
                    languages_.encoding_option(),
                    inputs_.whole_option()},
        .examples = {{"Draw an identifier", "urigram parse 'https://example.com:8080/a?b=1#c'"},
                     {"List the hosts in a file", "urigram parse --get '{host}' -f links.txt"}},
    });
  }

  Exit run(Console& console) override {
    if (json_ && format_) throw CommandError("give --json or --get, not both");
    if (terminator_.byte() != '\n' && !format_) throw CommandError("--print0 needs --get");
    if (inputs_.is_aligned() && !json_ && !format_)
      throw CommandError("--aligned needs --get or --json");
    inputs_.end_results_with(terminator_.byte());
    Output& out = console.out();
    Reporter reporter(console);
    if (!profiles_.load(reporter)) return reporter.exit();
    const std::optional<TargetForm> form = target_form_named(syntax_.rule_name().value_or(""));
    const std::optional<Rule> rule = syntax_.rule();
    JsonLines lines(form ? name_of(*form) : rule ? name_of(*rule) : "", out);
    if (json_) {
      reporter.set_listener([&](const Input& input, const Error& error, std::string_view message) {
        lines.write(input, error, message);
      });
    }
    if (languages_.is_used() || (syntax_.has_other_rule() && !form)) {
      parse_by_grammar(reporter, out);
      return reporter.exit();
    }
    if (format_) template_.emplace(*format_, profiles_.schemes());
    if (form) {
      parse_targets(*form, reporter, lines, out);
      return reporter.exit();
    }
    inputs_.for_each(reporter, syntax_.documents(), [&](const Input& input) {
      syntax_.with_view_or_sri(input, reporter, [&](const View& view) {
        if (template_) return fill_in(view, input, reporter, out);
        const Result<FieldsToShow> fields = fields_to_show(view, profiles_.schemes());
        if (!fields) return reporter.reject_in(view, input, fields.error());
        json_ ? lines.write(view, *fields, input.line) : draw(view, *fields, out);
      });
    });
    return reporter.exit();
  }

 private:
  void parse_targets(TargetForm form, Reporter& reporter, JsonLines& lines, Output& out) {
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const Result<RequestTarget, ParseError> target = parse_target(input.text, form);
      if (!target) return reporter.reject(input, target.error());
      const View& components = detail::Unchecked::components(*target);
      if (json_) {
        const Result<FieldsToShow> fields = fields_to_show(components, profiles_.schemes());
        if (!fields) return reporter.reject(input, fields.error());
        return lines.write(components, *fields, input.line);
      }
      if (template_) return fill_in(components, input, reporter, out);
      if (std::exchange(has_drawn_, true)) out << '\n';
      write_diagram(*target, out);
    });
  }

  void fill_in(const View& view, const Input& input, Reporter& reporter, Output& out) {
    const Status filled = template_->fill(view);
    if (!filled) return reporter.reject_in(view, input, filled.error());
    if (!terminator_.admits(template_->decoded(), input, reporter, format_->has_tab)) return;
    format_->write(out);
    out << terminator_.byte();
  }

  void parse_by_grammar(Reporter& reporter, Output& out) {
    testing::Language language = languages_.language(syntax_.rule_name());
    std::optional<RuleTemplate> fields;
    if (format_) language = fields.emplace(*format_, language).language();
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      Result<RuleTree> tree = language.parse(input.text);
      if (!tree)
        return reporter.reject_by_grammar(input, tree.error(), inputs_.takes_whole_files());
      if (json_) return write_tree_as_json(input, *tree, out);
      if (!fields) {
        if (std::exchange(has_drawn_, true)) out << '\n';
        return draw_tree(input.text, *std::move(tree), out);
      }
      const std::string_view values = fields->fill(input.text, *tree);
      // A whole file has one result, and its line breaks are its own.
      if (!inputs_.takes_whole_files() &&
          !terminator_.admits(values, input, reporter, format_->has_tab))
        return;
      format_->write(out);
      out << terminator_.byte();
    });
  }

  void draw(const View& view, const FieldsToShow& fields, Output& out) {
    if (std::exchange(has_drawn_, true)) out << '\n';
    write_diagram(view, out);
    if (fields) draw_fields(view, *fields, out << '\n');
  }

  Inputs inputs_;
  Syntax syntax_;
  Profiles profiles_;
  Terminator terminator_;
  LanguageChoice languages_;
  std::optional<Format> format_;
  std::optional<Template> template_;
  bool json_ = false;
  bool has_drawn_ = false;
};

}  // namespace

std::unique_ptr<Command> parse_command() { return std::make_unique<ParseCommand>(); }

}  // namespace urigram::cli

#include "cli/input/inputs.hpp"
#include "cli/input/language_choice.hpp"
#include "cli/options/profiles.hpp"
#include "cli/options/syntax.hpp"
#include "protocol/named_rules.hpp"

namespace urigram::cli {
namespace {

class CheckCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "check",
        .summary = "List the inputs that are invalid",
        .details =
            "Writes file:line:column: message for each invalid input, then a count to "
            "standard error. An input that starts with { or < is an SRI, unless there is a "
            "--rule. An argument that names a file is refused unless it follows --, since -f was "
            "probably forgotten.",
        .options = {syntax_.any_rule_option(),
                    syntax_.bidi_option(),
                    {"--scheme", "", "Also verify each input against its scheme's own syntax",
                     into(verifies_scheme_)},
                    profiles_.option(),
                    languages_.grammar_option(),
                    languages_.encoding_option(),
                    inputs_.whole_option(),
                    {"--caret", "", "Show each invalid input with a caret, as a terminal does",
                     into(shows_carets_)}},
        .examples = {{"Check a list of links", "urigram check -f links.txt"},
                     {"Demand a scheme, and verify it",
                      "urigram check --rule IRI --scheme 'mailto:ann@example.com'"}},
    });
  }

  Exit run(Console& console) override {
    inputs_.refuse_file_names();
    Reporter reporter(console, console.out(), shows_carets_ || console.out().is_terminal());
    if (!profiles_.load(reporter)) return reporter.exit();
    verifies_scheme_ = verifies_scheme_ || profiles_.any();
    const bool is_by_grammar = languages_.is_used() || syntax_.has_other_rule();
    const std::uint64_t count =
        is_by_grammar ? check_language(reporter) : check_references(reporter);
    console.flush();
    write_count(count, reporter, console.err());
    return reporter.exit();
  }

 private:
  std::uint64_t check_references(Reporter& reporter) const {
    return inputs_.for_each(reporter, syntax_.documents(), [&](const Input& input) {
      syntax_.with_view_or_sri(input, reporter, [&](const View& view) {
        if (!verifies_scheme_) return;
        const Status verified = check_scheme(view, profiles_.schemes());
        if (!verified) reporter.reject_in(view, input, verified.error());
      });
    });
  }

  std::uint64_t check_language(Reporter& reporter) const {
    // A rule that has a function of its own is checked without loading a grammar.
    const testing::NamedRule* const named =
        languages_.is_used() ? nullptr : testing::find_named_rule(*syntax_.rule_name());
    std::optional<testing::Language> language;
    if (named == nullptr) language = languages_.language(syntax_.rule_name());
    if (verifies_scheme_)
      throw CommandError("only a whole URI or IRI can be verified by its scheme");
    return inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const Status status = language ? language->check(input.text) : named->check(input.text);
      if (!status) reporter.reject_by_grammar(input, status.error(), inputs_.takes_whole_files());
    });
  }

  static void write_count(std::uint64_t count, const Reporter& reporter, Output& out) {
    const std::uint64_t invalid = reporter.rejected();
    out << std::to_string(count) << " checked, "
        << Styled{invalid != 0 ? Style::red : Style::green, std::to_string(invalid) + " invalid"};
    if (reporter.undecided() != 0)
      out << ", " << std::to_string(reporter.undecided()) << " with no verdict";
    out << '\n';
  }

  Inputs inputs_;
  Syntax syntax_;
  Profiles profiles_;
  LanguageChoice languages_;
  bool verifies_scheme_ = false;
  bool shows_carets_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace urigram::cli

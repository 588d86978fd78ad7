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
        .options = {rule_option(),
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
    const std::uint64_t count =
        is_about_references() ? check_references(reporter) : check_language(reporter);
    console.flush();
    write_count(count, reporter, console.err());
    return reporter.exit();
  }

 private:
  Option rule_option() {
    Option option = syntax_.rule_option();
    option.help =
        "Any rule of the two RFCs or of --grammar. The default is URI-reference for ASCII "
        "and IRI-reference for the rest; the main ones are";
    option.store = into(rule_name_);
    for (const auto& rule : testing::named_rules) option.choices.emplace_back(rule.name);
    option.accepts_others = true;
    return option;
  }

  bool is_about_references() const {
    return !languages_.has_grammar() && (!rule_name_ || rule_named(*rule_name_));
  }

  std::uint64_t check_references(Reporter& reporter) {
    if (rule_name_) syntax_.rule_option().store(*rule_name_);
    return inputs_.for_each(reporter, syntax_.documents(), [&](const Input& input) {
      syntax_.with_view_or_sri(input, reporter, [&](const View& view) {
        if (verifies_scheme_) verify_scheme(input, view, reporter);
      });
    });
  }

  void verify_scheme(const Input& input, const View& view, Reporter& reporter) const {
    const Status verified = check_scheme(view, profiles_.schemes());
    if (verified) return;
    // An offset in the URI of an SRI is no place in the document.
    if (view.str() != input.text) return reporter.reject_whole(input, verified.error());
    reporter.reject(input, verified.error());
  }

  std::uint64_t check_language(Reporter& reporter) const {
    const testing::Language language = languages_.language(rule_name_);
    if (verifies_scheme_)
      throw CommandError("only a whole URI or IRI can be verified by its scheme");
    return inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const Status status = language.check(input.text);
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
  std::optional<std::string> rule_name_;
  bool verifies_scheme_ = false;
  bool shows_carets_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace urigram::cli

#include <urigram/display.hpp>

#include "cli/common_options.hpp"
#include "cli/display/width.hpp"
#include "cli/input/inputs.hpp"

namespace urigram::cli {
namespace {

class CheckCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "check",
        .summary = "List the inputs that are invalid",
        .details = "Writes file:line:column: message for each invalid input, then a count to "
                   "standard error. An input that starts with { or < is an SRI, unless there is a "
                   "--rule.",
        .options = {rule_option(),
                    syntax_.bidi_option(),
                    {"--scheme", "", "Also verify each input against its scheme's own syntax",
                     into(verifies_scheme_)},
                    profiles_.option(),
                    {"--grammar", "FILE", "Check against a --rule of this ABNF grammar",
                     into(grammar_path_)},
                    {"--caret", "", "Show each invalid input with a caret, as a terminal does",
                     into(shows_carets_)}},
        .examples = {{"Check a list of links", "urigram check -f links.txt"},
                     {"Demand a scheme, and verify it",
                      "urigram check --rule IRI --scheme 'mailto:ann@example.com'"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console, console.out(), shows_carets_ || console.out().is_terminal());
    if (!profiles_.load(reporter)) return reporter.exit();
    verifies_scheme_ = verifies_scheme_ || profiles_.any();
    const std::uint64_t count = check_identifiers(reporter);
    console.flush();
    write_count(count, reporter.rejected(), console.err());
    return reporter.exit();
  }

 private:
  /// Under --grammar, a rule may have any name.
  Option rule_option() {
    Option option = syntax_.rule_option();
    option.store = into(rule_name_);
    option.accepts_others = true;
    return option;
  }

  std::uint64_t check_identifiers(Reporter& reporter) {
    if (rule_name_) store_value(syntax_.rule_option(), *rule_name_);
    return inputs_.for_each(reporter, syntax_.documents(), [&](const Input& input) {
      syntax_.with_view_or_sri(input, reporter, [&](const View& view) {
        if (!verifies_scheme_) return;
        const Status verified = check_scheme(view, profiles_.schemes());
        if (verified) return;
        if (view.str().data() != input.text.data())
          return reporter.reject_whole(input, verified.error());
        reporter.reject(input, verified.error());
      });
    });
  }

  static void write_count(std::uint64_t count, std::uint64_t invalid, Output& out) {
    out << std::to_string(count) << " checked, "
        << Styled{invalid != 0 ? Style::red : Style::green, std::to_string(invalid) + " invalid"}
        << '\n';
  }

  Inputs inputs_;
  Syntax syntax_;
  Profiles profiles_;
  std::optional<std::string> rule_name_;
  std::optional<std::string> grammar_path_;
  bool verifies_scheme_ = false;
  bool shows_carets_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace urigram::cli

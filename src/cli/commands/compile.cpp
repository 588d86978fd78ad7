#include "compiler/emit/compile.hpp"

#include <algorithm>
#include <chrono>
#include <urigram/display.hpp>

#include "cli/input/language_choice.hpp"
#include "cli/io/file.hpp"
#include "cli/io/overwrite_guard.hpp"
#include "compiler/emit/c_text.hpp"
#include "tester/running/child.hpp"
#include "vectors/model/model.hpp"

namespace urigram::cli {
namespace {

std::string run_re2c(std::vector<std::string> arguments, const std::string& source) {
  constexpr std::chrono::seconds time_limit{15};
  arguments.insert(arguments.begin(), "re2c");
  const Result<testing::Completion> run = testing::run_to_end(arguments, source, time_limit);
  if (!run) {
    throw CommandError(
        run.error().message() +
        "; install re2c 3.0 or later, as with 'apt install re2c' or 'brew install re2c'");
  }
  if (run->succeeded) return run->output;
  throw CommandError(
      "re2c, which is given " + std::to_string(time_limit.count()) +
      " seconds, did not build the automaton (" + run->ending + ")" +
      (run->errors.empty() ? "; capture fewer rules" : ": " + printable(run->errors)));
}

class CompileCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "compile",
        .summary = "Turn a rule of an ABNF grammar into a parser in C",
        .details =
            "Writes one header, C99 and C++ alike, which needs no library and allocates nothing. "
            "Its NAME_parse gives the verdict, the offset of an error, and the last match of each "
            "captured rule. For a rule that can match many times, NAME_all_RULE gives each match.\n"
            "re2c 3.0 or later builds the automaton, and must be in the PATH.",
        .options = {language_.grammar_option(),
                    {"--rule", "RULE", "The rule that a whole text must match", into(rule_)},
                    {"--capture", "RULE", "Give what this rule matched", into(captures_)},
                    {"--name", "NAME",
                     "The prefix of the header's names, by default the rule's name", into(name_)},
                    {"--max-depth", "N", "Accept N levels of recursion that is not a loop",
                     into(max_depth_)},
                    {"--emit",
                     "FORM",
                     "Write the header (c), or only the rules for re2c",
                     into(emit_),
                     {"c", "re2c"}},
                    language_.encoding_option(),
                    {"-o,--output", "FILE", "Write to this file", into(output_)}},
        .examples = {{"A parser of references that finds the scheme and the host",
                      "urigram compile --rule URI-reference --capture scheme --capture host "
                      "--name ref"}},
    };
  }

  Exit run(Console& console) override {
    OverwriteGuard guard;
    for (const std::string& path : language_.paths()) guard.add_input("--grammar", path);
    guard.add_output("--output", output_);
    const testing::Language language = language_.language(rule_);
    const vectors::Model& model = vectors::Model::of(language);
    const compiler::Compiled compiled = compile(model.grammar(), model.start());
    if (model.goes_beyond_grammar()) {
      console.complain("warning: this is the grammar alone, without " +
                       std::string(model.named_rule()->beyond_grammar));
    }
    for (compiler::GrammarError warning : compiled.warnings) {
      warning.cause = "warning: " + warning.cause;
      console.complain(printable(warning.message()));
    }
    if (output_ == "-") {
      console.out() << compiled.text;
    } else {
      write_file(output_, compiled.text);
    }
    return Exit::success;
  }

 private:
  compiler::Compiled compile(const compiler::Grammar& grammar, compiler::RuleId rule) const {
    const compiler::CompileOptions options{
        rule, captured_rules(grammar),
        name_ ? *name_ : compiler::Identifiers().add(grammar[rule].name), max_depth_};
    if (!compiler::is_c_identifier(options.name)) {
      throw CommandError("--name: '" + printable(options.name) +
                         "' is not a C identifier, of letters, digits and underscores");
    }
    try {
      return emit_ == "re2c" ? compile_re2c_rules(grammar, options)
                             : compile_header(grammar, options, run_re2c);
    } catch (const compiler::GrammarError& error) {
      throw CommandError(printable(error.message()));
    }
  }

  std::vector<compiler::RuleId> captured_rules(const compiler::Grammar& grammar) const {
    std::vector<compiler::RuleId> rules;
    for (const std::string& name : captures_) {
      const std::optional<compiler::RuleId> rule = grammar.find(name);
      if (!rule) throw CommandError("--capture: the grammar has no rule '" + printable(name) + "'");
      if (std::find(rules.begin(), rules.end(), *rule) == rules.end()) rules.push_back(*rule);
    }
    return rules;
  }

  LanguageChoice language_;
  std::optional<std::string> rule_;
  std::vector<std::string> captures_;
  std::optional<std::string> name_;
  std::optional<std::uint64_t> max_depth_;
  std::string emit_ = "c";
  std::string output_ = "-";
};

}  // namespace

std::unique_ptr<Command> compile_command() { return std::make_unique<CompileCommand>(); }

}  // namespace urigram::cli

#include <map>
#include <urigram/testing/protocol.hpp>

#include "cli/command.hpp"
#include "cli/input/language_choice.hpp"
#include "cli/input/line_reader.hpp"
#include "cli/input/reporter.hpp"
#include "protocol/answer.hpp"
#include "protocol/named_rules.hpp"
#include "tester/grammars/answers.hpp"
#include "text/ascii.hpp"

namespace urigram::cli {
namespace {

class AdapterCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "adapter",
        .summary = "Answer requests in JSON Lines, as an oracle for other programs",
        .details =
            "Writes a greeting, then one line for each request on standard input, in order. "
            "Answers are flushed whenever no request is waiting.",
        .options = {languages_.grammar_option(),
                    {"--rule", "RULE",
                     "Parse only by this rule, and give captures; by default the grammar's first",
                     into(rules_)},
                    languages_.encoding_option()},
        .examples = {{"Ask for a parse",
                      R"(echo '{"op":"parse","rule":"uri","input":"a:b"}' | urigram adapter)"}},
    };
  }

  Exit run(Console& console) override {
    Output& out = console.out();
    testing::write_line(greeting(), out.buffer());
    LineReader reader(File::open("-"), '\n', console);
    for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
      for (const Input& line : lines) {
        if (line.fault == Input::Fault::blank) continue;
        reply_to(line, out.buffer());
        out.spill();
      }
    }
    return Exit::success;
  }

 private:
  testing::Greeting greeting() {
    testing::Greeting own = testing::greeting();
    for (const std::string& rule : rules_) served_.push_back(languages_.language(rule));
    if (rules_.empty() && languages_.is_used())
      served_.push_back(languages_.language(std::nullopt));
    if (served_.empty()) return own;
    own.ops = {testing::Op::parse};
    own.rules.clear();
    for (const testing::Language& language : served_) own.rules.push_back(protocol_name(language));
    return own;
  }

  /// Null if the request is not one to answer by a grammar.
  const testing::Language* language_for(const testing::Request& request) {
    if (request.op != testing::Op::parse) return nullptr;
    for (const testing::Language& language : served_) {
      if (request.rule.empty() || ascii::equal_ignoring_case(request.rule, language.name()))
        return &language;
    }
    if (request.rule.empty() || rule_named(request.rule) ||
        testing::find_named_rule(request.rule) != nullptr) {
      return nullptr;
    }
    const std::string name = ascii::lower_cased(request.rule);
    const auto [entry, is_new] = others_.try_emplace(name);
    if (is_new) {
      if (const auto language = testing::Language::named(name)) entry->second = *language;
    }
    return entry->second ? &*entry->second : nullptr;
  }

  /// A line that is no request is answered too, so that the answers stay in step.
  void reply_to(const Input& line, std::string& out) {
    const Result<testing::Request> request =
        line.fault == Input::Fault::none ? testing::read_request(line.text) : error_of(line.fault);
    if (request) {
      const testing::Language* language = language_for(*request);
      if (language == nullptr) return testing::write_answer(*request, out);
      return testing::write_line(answer_by(*language, request->input), out);
    }
    testing::write_line(testing::Answer{.error = "bad request: " + request.error().message()}, out);
  }

  LanguageChoice languages_;
  std::vector<std::string> rules_;
  std::vector<testing::Language> served_;
  /// The other rules that requests have named, in lower case. Loading one takes a millisecond.
  std::map<std::string, std::optional<testing::Language>> others_;
};

}  // namespace

std::unique_ptr<Command> adapter_command() { return std::make_unique<AdapterCommand>(); }

}  // namespace urigram::cli

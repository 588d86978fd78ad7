#include "compiler/read/abnf.hpp"

#include <utility>

#include "compiler/read/abnf_reader.hpp"
#include "generated/abnf_parser.hpp"

namespace urigram::compiler {

Expression combined(Expression::Kind kind, std::vector<Expression> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  const Position position = parts.empty() ? Position{} : parts.front().position;
  return {.kind = kind, .position = position, .children = std::move(parts)};
}

Expression repeated(Repeat repeat, Expression element) {
  Expression result{.kind = Expression::Kind::repetition,
                    .position = element.position,
                    .min = repeat.min,
                    .max = repeat.max};
  result.children.push_back(std::move(element));
  return result;
}

GrammarBuilder::GrammarBuilder(Grammar base, const AbnfScanner& scanner)
    : base_(std::move(base)), grammar_(base_), scanner_(scanner) {}

void GrammarBuilder::define(Heading heading, Expression body) {
  const Name& name = heading.name;
  const std::optional<RuleId> earlier = grammar_.find(name.text);
  if (!heading.incremental) {
    if (earlier && *earlier >= base_.size()) {
      scanner_.fail(name.position, "the rule " + name.text + " is already defined, on line " +
                                       std::to_string(grammar_[*earlier].position.line) +
                                       "; \"=/\" adds alternatives");
    }
    grammar_.add(
        {name.text, std::move(body), std::move(heading.citation), scanner_.file(), name.position});
    return;
  }
  // RFC 5234 section 3.3.
  if (!earlier)
    scanner_.fail(name.position, "\"=/\" adds to " + name.text + ", which is undefined");
  if (*earlier < base_.size()) {
    // Extend a copy, so that the base's other rules keep their meaning.
    Expression original{
        .kind = Expression::Kind::prose, .position = name.position, .text = name.text};
    grammar_.add(
        {name.text, std::move(original), heading.citation, scanner_.file(), name.position});
  }
  Expression& choice = grammar_[*grammar_.find(name.text)].body;
  if (choice.kind != Expression::Kind::alternation) {
    choice = {
        .kind = Expression::Kind::alternation, .position = choice.position, .children = {choice}};
  }
  choice.children.push_back(std::move(body));
}

void GrammarBuilder::resolve(Expression& expression, RuleId within) const {
  if (expression.kind == Expression::Kind::reference) {
    const std::optional<RuleId> rule = grammar_.find(expression.text);
    if (!rule) scanner_.fail(expression.position, "the rule " + expression.text + " is undefined");
    expression.rule = *rule;
  } else if (expression.kind == Expression::Kind::prose) {
    const std::string name = expression.text.substr(0, expression.text.find(','));
    std::optional<RuleId> rule = grammar_.find(name);
    // `port = <port, see [URI]>` means the rule that it hides.
    if (rule == within) rule = base_.find(name);
    if (!rule) return;
    expression.kind = Expression::Kind::reference;
    expression.text = name;
    expression.rule = *rule;
  }
}

Grammar GrammarBuilder::finish() && {
  for (auto rule = static_cast<RuleId>(base_.size()); rule < grammar_.size(); ++rule) {
    for_each_expression(grammar_[rule].body,
                        [&](Expression& expression) { resolve(expression, rule); });
  }
  return std::move(grammar_);
}

Result<Grammar, GrammarError> read_abnf(std::string_view text, const std::string& file,
                                        Grammar base) {
  try {
    AbnfScanner scanner(text, file);
    GrammarBuilder builder(std::move(base), scanner);
    AbnfParser(scanner, builder).parse();
    return std::move(builder).finish();
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

}  // namespace urigram::compiler

#include "compiler/standard.hpp"

#include <utility>

#include "compiler/analysis/values.hpp"
#include "compiler/read/abnf.hpp"
#include "generated/abnf_files.hpp"

namespace urigram::compiler {
namespace {

Grammar read_standard_files() {
  Grammar grammar;
  for (const auto& [name, text] : abnf_files) grammar = *read_abnf(text, name, std::move(grammar));
  return grammar;
}

Grammar without_bidi_formatting(Grammar grammar) {
  const RuleId ucschar = grammar.find("ucschar").value();
  grammar[ucschar].body = {
      .kind = Expression::Kind::terminal,
      .ranges = without(values_of(grammar, ucschar),
                        values_of(grammar, grammar.find("bidi-formatting").value()))};
  return grammar;
}

}  // namespace

const Grammar& standard_grammar(Bidi bidi) {
  static const Grammar as_written = read_standard_files();
  static const Grammar strict = without_bidi_formatting(as_written);
  return bidi == Bidi::allow ? as_written : strict;
}

std::optional<Grammar> built_in_grammar_with(std::string_view rule) {
  if (standard_grammar().find(rule)) return standard_grammar(Bidi::refuse);
  for (const auto& [name, text] : syntax_files) {
    Grammar grammar = *read_abnf(text, name, standard_grammar());
    if (grammar.find(rule)) return grammar;
  }
  return std::nullopt;
}

}  // namespace urigram::compiler

#include "compiler/emit/compile.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "compiler/analysis/derivable.hpp"
#include "compiler/emit/checks.hpp"
#include "compiler/emit/header.hpp"
#include "compiler/emit/lowering.hpp"
#include "compiler/emit/re2c_source.hpp"
#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {
namespace {

std::vector<GrammarError> warnings_about(const Grammar& grammar, const CompileOptions& options,
                                         const Thompson& nfa) {
  std::vector<GrammarError> warnings;
  const std::string& start = grammar[options.rule].name;
  const std::vector<bool> used = rules_used_by(grammar, options.rule);
  const Derivable matches_something(grammar, Derivable::Text::any);
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (matches_something(rule) || !(used[rule] || rule == options.rule)) continue;
    warnings.push_back(grammar[rule].error(grammar[rule].name + " matches nothing"));
  }
  for (std::size_t capture = 0; capture < options.captures.size(); ++capture) {
    const Definition& rule = grammar[options.captures[capture]];
    if (!nfa.has_capture(capture)) {
      warnings.push_back(
          rule.error(rule.name + " is never captured: no match of " + start + " holds one"));
    } else if (const Ambiguity found = find_ambiguity(nfa, capture); found.text) {
      warnings.push_back(rule.error("the capture " + rule.name + " is ambiguous, as in \"" +
                                    printable(*found.text) +
                                    "\"; the earlier alternative and the longer repetition "
                                    "win"));
    } else if (found.gave_up) {
      warnings.push_back(rule.error(start + " is too large to tell whether the capture " +
                                    rule.name + " is ambiguous"));
    }
  }
  return warnings;
}

}  // namespace

Compiled compile_header(const Grammar& grammar, const CompileOptions& options, const Re2c& re2c) {
  const RegexPtr regex = lower(grammar, options);
  const Thompson nfa(regex);
  const Alphabet alphabet = alphabet_of(nfa);
  const Re2cProgram program = re2c_program(regex, alphabet);
  // re2c's time grows with the states times the tags.
  constexpr std::size_t max_states_times_sites = 2'000'000;
  const std::size_t sites = program.sites.size();
  const std::size_t limit = std::min(options.max_states, max_states_times_sites / (sites + 1));
  if (!determinizes_within(nfa, alphabet, limit)) {
    const Definition& rule = grammar[options.rule];
    std::string cause = "the automaton for " + rule.name + " is too large: the limit is " +
                        std::to_string(limit) + " states";
    if (limit < options.max_states) {
      cause += ", since captured rules are used in " + std::to_string(sites) + " places";
    }
    throw rule.error(cause + "; check and parse take it without compiling");
  }
  const Tdfa tdfa = read_tdfa(re2c(program.arguments, program.source), alphabet, program.sites);
  return {write_header(grammar, options, regex, tdfa), warnings_about(grammar, options, nfa)};
}

Compiled compile_re2c_rules(const Grammar& grammar, const CompileOptions& options) {
  const RegexPtr regex = lower(grammar, options);
  return {re2c_rules(grammar, options, regex), warnings_about(grammar, options, Thompson(regex))};
}

}  // namespace urigram::compiler

// The ABNF reader on any text; and, for what it reads, the automaton against the plain matcher.
// The input is a grammar, a NUL, and a text to match with the grammar's last rule.

#include "compiler/read/abnf.hpp"

#include <algorithm>
#include <array>

#include "compiler/automata/automaton.hpp"
#include "fuzz/support/law.hpp"
#include "tests/oracle/plain_matcher.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram::compiler;
  using urigram::fuzz::require;
  const std::string_view input = urigram::fuzz::as_text(data, size);
  const std::string_view abnf = input.substr(0, input.find('\0'));
  const std::string_view text = input.substr(std::min(abnf.size() + 1, size));

  const auto grammar = read_abnf(abnf, "input", {});
  if (!grammar) {
    const auto lines = static_cast<std::size_t>(std::count(abnf.begin(), abnf.end(), '\n')) + 1;
    require(grammar.error().position.line <= lines, "an error lies in the file");
    return 0;
  }
  if (grammar->size() == 0) return 0;

  const std::array start{static_cast<RuleId>(grammar->size() - 1)};
  const std::optional<Match> match = urigram::oracle::PlainMatcher(*grammar).match(start[0], text);
  const auto automaton = build_automaton(*grammar, start);
  if (!match || !automaton) return 0;
  const StateId state = automaton->after(automaton->starts[0], text);
  require(automaton->states[state].accepting == match->matched,
          "the automaton agrees with the matcher");
  return 0;
}

// The run-time parser against the oracle, on a grammar and texts that the input's bytes choose.

#include "fuzz/support/law.hpp"
#include "tests/oracle/parser_laws.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/oracle/random_grammar.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram::oracle;
  const Chooser choose = chooser_of(urigram::fuzz::as_text(data, size));
  const RandomGrammar random(choose, Recursion::any);
  const PlainMatcher oracle(random.grammar, random.watched);
  const urigram::compiler::Parser parser(random.grammar, RandomGrammar::start, random.watched);
  for (int i = 0; i < 3; ++i) {
    const std::string text = random.text(choose);
    const auto expected = oracle.match(RandomGrammar::start, text);
    if (!expected) continue;
    const char* const law = broken_law(parser, text, *expected);
    urigram::fuzz::require(law == nullptr || law == past_a_limit, law);
  }
  return 0;
}

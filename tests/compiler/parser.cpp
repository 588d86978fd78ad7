// The run-time parser: against the oracle on random grammars, and on texts too large for the
// oracle.

#include "compiler/match/parser.hpp"

#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/display.hpp>
#include <vector>

#include "compiler/read/abnf.hpp"
#include "compiler/standard.hpp"
#include "tests/oracle/parser_laws.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/oracle/random_grammar.hpp"

namespace urigram::compiler {
namespace {

/// Starts at the rule `a`, and watches the rules of one letter.
struct LetterGrammar {
  explicit LetterGrammar(std::string_view abnf)
      : grammar(*read_abnf(abnf, "g.abnf", standard_grammar())) {}

  std::vector<RuleId> letters() const {
    std::vector<RuleId> rules;
    for (RuleId rule = 0; rule < grammar.size(); ++rule) {
      if (grammar[rule].name.size() == 1) rules.push_back(rule);
    }
    return rules;
  }

  /// Such as "a=xy .b=x .b=y", with a dot for each level.
  std::string outline(const Match& match, const std::string& text) const {
    std::string result;
    for (const Capture& it : match.captures) {
      result += (result.empty() ? "" : " ") + std::string(it.depth, '.') + grammar[it.rule].name +
                "=" + text.substr(it.begin, it.end - it.begin);
    }
    return result;
  }

  Grammar grammar;
  RuleId start = *grammar.find("a");
  Parser parser{grammar, start, letters()};
};

std::string copies_of(std::string_view piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(any_grammar)

BOOST_AUTO_TEST_CASE(random_grammars_agree_with_the_oracle) {
  std::size_t matches = 0;
  std::size_t refusals = 0;
  std::size_t past_a_limit = 0;
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    const oracle::Chooser choose = oracle::seeded_chooser(seed);
    const oracle::RandomGrammar random(
        choose, seed % 4 == 0 ? oracle::Recursion::none : oracle::Recursion::any);
    const oracle::PlainMatcher matcher(random.grammar, random.watched);
    const Parser parser(random.grammar, oracle::RandomGrammar::start, random.watched);
    for (int i = 0; i < 5; ++i) {
      const std::string text = random.text(choose);
      const std::optional<Match> expected = matcher.match(oracle::RandomGrammar::start, text);
      if (!expected) continue;
      ++(expected->matched ? matches : refusals);
      const char* const law = oracle::broken_law(parser, text, *expected);
      if (law == oracle::past_a_limit) {
        ++past_a_limit;
      } else if (law != nullptr) {
        BOOST_ERROR(law << ": seed " << seed << ", '" << printable(text) << "'\n" << random.abnf);
      }
    }
  }
  BOOST_TEST(matches > 4000U);
  BOOST_TEST(refusals > 2000U);
  BOOST_TEST(past_a_limit <= 1U);
}

BOOST_AUTO_TEST_CASE(the_first_way_to_match_the_whole_text_is_captured) {
  const char* const cases[][3] = {
      {"a = b / c\nb = 1*DIGIT\nc = 1*HEXDIG", "12", "a=12 .b=12"},
      {"a = b c\nb = *DIGIT\nc = 1*DIGIT", "123", "a=123 .b=12 .c=3"},
      {"a = b *DIGIT\nb = \"1\" / \"12\"", "12", "a=12 .b=1"},
      {"a = [ b ] \"x\"\nb = *DIGIT", "x", "a=x .b="},
      {"a = *b \"x\"\nb = *DIGIT", "x", "a=x"},
      {"a = 2*3b\nb = *DIGIT", "1", "a=1 .b=1 .b="},
      {"a = *b\nb = \"\" / DIGIT", "12", "a=12 .b=1 .b=2"},
      {"a = a \"-\" a / DIGIT", "1-2-3", "a=1-2-3 .a=1-2 ..a=1 ..a=2 .a=3"},
      {"a = b / DIGIT\nb = a", "1", "a=1"},
      {"a = a a / DIGIT / \"\"", "12", "a=12 .a=1 .a=2"},
  };
  for (const auto& [abnf, text, outline] : cases) {
    const LetterGrammar it(abnf);
    const oracle::PlainMatcher matcher(it.grammar, it.letters());
    BOOST_TEST(it.outline(it.parser.parse(text).value(), text) == outline);
    BOOST_TEST(it.outline(matcher.match(it.start, text).value(), text) == outline);
  }
}

BOOST_AUTO_TEST_CASE(recursion_on_any_side_goes_100000_deep) {
  constexpr std::size_t depth = 100'000;
  const std::pair<const char*, std::string> cases[] = {
      {R"abnf(a = "(" a ")" / "x")abnf", copies_of("(", depth) + "x" + copies_of(")", depth)},
      {R"(a = a ",x" / "x")", "x" + copies_of(",x", depth)},
      {R"(a = "x" a / "x")", copies_of("x", depth + 1)},
  };
  for (const auto& [abnf, text] : cases) {
    const LetterGrammar it(abnf);
    BOOST_TEST(it.parser.parse(text).value().captures.back().depth == depth, abnf);
    BOOST_TEST(it.parser.check(text + "!").value().offset == text.size(), abnf);
  }
}

// Each of these texts has more states than the cache holds.
BOOST_AUTO_TEST_CASE(an_automaton_that_would_explode_is_built_as_needed) {
  const oracle::Chooser choose = oracle::seeded_chooser(1);
  std::string bits;
  while (bits.size() < 300'000) bits += choose(2) == 0 ? '0' : '1';
  const LetterGrammar it(R"abnf(a = "(" a ")" / *BIT "1" 40BIT)abnf");
  for (const char bit : {'0', '1'}) {
    bits[bits.size() - 41] = bit;
    const Match match = it.parser.check("((" + bits + "))").value();
    BOOST_TEST(match.matched == (bit == '1'));
    BOOST_TEST(match.offset == bits.size() + (bit == '1' ? 4 : 2));
  }
}

// Read backwards, nearly every bit makes a new state, and the trace needs them all.
BOOST_AUTO_TEST_CASE(a_trace_that_would_fill_the_memory_is_refused) {
  const oracle::Chooser choose = oracle::seeded_chooser(1);
  std::string bits(31, '1');
  while (bits.size() < 1'100'000) bits += choose(2) == 0 ? '0' : '1';
  const LetterGrammar it(R"(a = 30BIT "1" *BIT)");
  BOOST_TEST(!it.parser.parse(bits));
  BOOST_TEST(it.parser.check(bits).value().matched);
  BOOST_TEST(it.parser.parse(bits.substr(0, 1000)).value().captures.size() == 1U);
}

BOOST_AUTO_TEST_CASE(huge_counts_are_exact) {
  const LetterGrammar range(R"(a = 70000*140001"x")");
  for (const std::size_t size : {69'999, 70'000, 135'536, 140'001, 140'002}) {
    BOOST_TEST(range.parser.check(std::string(size, 'x')).value().matched ==
               (size >= 70'000 && size <= 140'001));
  }
  const LetterGrammar nullable(R"(a = 4000000000[ "x" ] 3[ "y" ])");
  BOOST_TEST(nullable.parser.check("xxxxxyy").value().matched);
  BOOST_TEST(nullable.parser.check("xyyyy").value().offset == 4U);
}

BOOST_AUTO_TEST_CASE(cubic_time_is_refused) {
  const LetterGrammar it(R"(a = a "+" a / DIGIT)");
  BOOST_TEST(!it.parser.check("1" + copies_of("+1", 100'000)));
  BOOST_TEST(it.parser.parse("1" + copies_of("+1", 50)).value().captures.size() == 101U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::compiler

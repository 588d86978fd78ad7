// The ABNF reader, through the languages that the matcher and the automata then take.

#include "compiler/read/abnf.hpp"

#include <array>
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "compiler/analysis/recursion.hpp"
#include "compiler/automata/automaton.hpp"
#include "compiler/standard.hpp"
#include "tests/oracle/plain_matcher.hpp"

namespace urigram::compiler {
namespace {

Result<Grammar, GrammarError> read_text(std::string_view abnf) {
  return read_abnf(abnf, "g.abnf", standard_grammar());
}

Result<Automaton, GrammarError> automaton_of(const Grammar& grammar) {
  return build_automaton(grammar, std::array{*grammar.find("a")});
}

bool accepts(const Automaton& automaton, std::string_view text) {
  return automaton.states[automaton.after(automaton.starts[0], text)].accepting;
}

struct Language {
  const char* abnf;
  std::vector<std::string> members;
  std::vector<std::string> strangers;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(abnf)

BOOST_AUTO_TEST_CASE(every_construct) {
  const Language languages[] = {
      {R"(a = "xY" %i"z")", {"xyz", "XYZ"}, {"xy", ""}},
      {R"(a = %s"xY" "")", {"xY"}, {"xy"}},
      {"a = %b1100001 %d98.99 %x64-66", {"abcd", "abcf"}, {"abcg", "Abcd"}},
      {"a = %xE9-10400", {"é", "\uFFFF", "\U00010400"}, {"è", "\U00010401", "\xED\xA0\x80"}},
      {R"(a = 2*3"x" *1"y" 2"z" *"w")", {"xxzz", "xxxyzzwww"}, {"xzz", "xxxxzz", "xxyyzz"}},
      {R"(a = "x" "y" / ( "z" / "w" ) [ "v" ])", {"xy", "z", "wv"}, {"xz", "xyv"}},
      {R"(a = *( *"x" ) 2[ "y" ] 0<prose>)", {"", "xxyy"}, {"yyy"}},
      {"a = B\nb = \"x\"\nA =/ \"y\"\nb =/ DIGIT", {"x", "y", "7"}, {"z"}},
      {"a = <port, see [URI]> port\nport = <port, see [URI]>", {"80"}, {"x"}},
      {"a = 1#2DIGIT", {"1", "1,2", "1 ,\t2"}, {"", "1,", "1,,2", "1,2,3", " 1"}},
      {"a = #BIT \";\" 2#BIT", {";0,1", "1, 1;0,1,0"}, {";0", ",;0,1"}},
      {"a = BIT\na = bit ; again", {"1"}, {"2"}},
      {"a = unreserved segment-nz\nunreserved = \"!\"", {"!x"}, {"xx"}},
      {"a = DIGIT port\nDIGIT =/ \"x\"", {"x1", "11"}, {"xx"}},
      {"\xEF\xBB\xBF   a ; why\r\n     = \"x\" ; so\r\n\r\n\t/ b\r\n   b = \"y\"",
       {"x", "y"},
       {"b"}},
      {"   a = \"x\"\n\nDoe   Standards Track   [Page 7]\n\f\nRFC 1   Title   May 2005\n\n     / "
       "\"y\"",
       {"x", "y"},
       {"z"}},
  };
  for (const Language& language : languages) {
    BOOST_TEST_INFO_SCOPE(language.abnf);
    const Grammar grammar = *read_text(language.abnf);
    const Automaton automaton = *automaton_of(grammar);
    const auto votes = [&](const std::string& text) {
      return oracle::PlainMatcher(grammar).match(*grammar.find("a"), text)->matched +
             accepts(automaton, text) + accepts(minimize(automaton), text);
    };
    for (const std::string& text : language.members) BOOST_TEST(votes(text) == 3, text);
    for (const std::string& text : language.strangers) BOOST_TEST(votes(text) == 0, text);
  }
}

BOOST_AUTO_TEST_CASE(mistakes_get_file_line_and_column) {
  const std::pair<std::string, const char*> mistakes[] = {
      {"a = \"x\"\n  / nope", "g.abnf:2:5: the rule nope is undefined"},
      {"a = \"x\"\nA = \"y\"", "g.abnf:2:1: the rule A is already defined, on line 1"},
      {"a =/ \"x\"", "g.abnf:1:1: \"=/\" adds to a"},
      {"a = ( \"x\"\nb = \"y\"", "g.abnf:2:1: syntax error, unexpected rule"},
      {"a = \"x\" /", "g.abnf:1:10: syntax error, unexpected end of file"},
      {"a = \"x\"\nALPHA \"y\"", "g.abnf:2:1: expected a rule's name"},
      {"a = \"x\" b = \"y\"", "g.abnf:1:9: a rule must start on a line"},
      {"a = \"x", "g.abnf:1:5: a string must"},
      {"a = <x", "g.abnf:1:5: prose must"},
      {"a = \"x\" | \"y\"", "g.abnf:1:9: ABNF separates alternatives"},
      {"a = %x5A-41", "g.abnf:1:5: the range ends before it starts"},
      {"a = %x110000", "g.abnf:1:5: the number is too large"},
      {"a = %b12", "g.abnf:1:5: the value has a digit of another base"},
      {"a = %q1", "g.abnf:1:5: expected a value"},
      {"a = 3*2\"x\"", "g.abnf:1:5: the least count"},
      {"a = 1#( #DIGIT )", "g.abnf:1:9: a list in a list needs a rule of its own"},
      {"a := BIT", "g.abnf:1:1: ABNF defines a rule with \"=\" alone"},
      {"a = b ; why\rb = DIGIT", "g.abnf:1:12: a line ends in CR alone"},
      {"a = é", "g.abnf:1:5: this character has no meaning"},
      {"a\u00A0= BIT", "g.abnf:1:1: this line has a no-break space"},
      {"a = BIT\n\u00A0 / CR", "g.abnf:2:1: this line has a no-break space"},
      {"\xFF\xFE", "g.abnf:1:1: the file is UTF-16"},
      {std::string(256, 'a') + " = BIT", "g.abnf:1:1: the name is longer than 255 characters"},
      {"a = " + std::string(100'000, '('), "g.abnf:1:69: groups nest more than 64 deep"},
  };
  for (const auto& [abnf, start] : mistakes) {
    const std::string message = read_text(abnf).error().message();
    BOOST_TEST(message.starts_with(start), message);
  }
}

BOOST_AUTO_TEST_CASE(rules_keep_their_citations) {
  const Grammar& grammar = standard_grammar();
  BOOST_TEST(grammar[*grammar.find("h16")].citation == "RFC 3986 section 3.2.2");
  BOOST_TEST(grammar[*grammar.find("UCSCHAR")].citation == "RFC 3987 section 2.2");
  const Grammar own =
      *read_text("; RFC 1 section 2\n; RFC 1 section " + std::string(300, '1') + "\na = BIT");
  BOOST_TEST(own[*own.find("a")].citation == "RFC 1 section 2");
}

BOOST_AUTO_TEST_CASE(some_grammars_have_no_automaton) {
  const std::pair<const char*, const char*> refusals[] = {
      {R"(a = "x" [ a ])", "recursive"},
      {"a = <anything at all>", "prose"},
      {R"(a = 4000000000"x")", "too large"},
      {R"(a = *BIT "1" 30BIT)", "too large"},
  };
  for (const auto& [abnf, words] : refusals) {
    BOOST_TEST(automaton_of(*read_text(abnf)).error().cause.find(words) != std::string::npos, abnf);
  }
}

BOOST_AUTO_TEST_CASE(the_matcher_takes_recursion) {
  const Grammar grammar = *read_text(R"abnf(a = a "+" a / "(" a ")" / DIGIT)abnf");
  const oracle::PlainMatcher matcher(grammar);
  const RuleId sum = *grammar.find("a");
  BOOST_TEST(matcher.match(sum, "1+(2+3)+4")->matched);
  BOOST_TEST(!matcher.match(sum, "1+(2+)")->matched);
  BOOST_TEST(matcher.match(sum, "1+(2+)")->offset == 5U);
  BOOST_TEST(!matcher.match(sum, std::string(100'000, '(')));
}

BOOST_AUTO_TEST_CASE(only_the_rules_on_a_cycle_are_recursive) {
  const Grammar grammar =
      *read_text("a = b f\nb = c / d\nc = [ b ]\nd = c e\ne = BIT\nf = e [ f ] g\ng = b\nh = a");
  const std::vector<bool> recursive = recursive_rules(grammar);
  std::string names;
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (recursive[rule]) names += grammar[rule].name;
  }
  BOOST_TEST(names == "bcdf");
}

BOOST_AUTO_TEST_CASE(the_matcher_takes_a_huge_count_of_what_may_be_empty) {
  const Grammar grammar = *read_text(R"(a = 4000000000[ "x" ] 3[ "y" ])");
  const oracle::PlainMatcher matcher(grammar);
  BOOST_TEST(matcher.match(*grammar.find("a"), "xxxxxyy").value().matched);
  BOOST_TEST(matcher.match(*grammar.find("a"), "xyyyy").value().offset == 4U);
}

BOOST_AUTO_TEST_CASE(the_automaton_keeps_rule_names) {
  const Grammar grammar = *read_text("a = host");
  const Automaton automaton = *automaton_of(grammar);
  const auto is_in = [&](const char* text, const char* rule) {
    return automaton.is_in(automaton.after(automaton.starts[0], text), *grammar.find(rule));
  };
  BOOST_TEST((is_in("1.2.", "IPv4address") && is_in("1.2.", "reg-name")));
  BOOST_TEST((!is_in("1.x.", "IPv4address") && is_in("1.x.", "reg-name")));
  const Automaton minimal = minimize(automaton);
  BOOST_TEST(minimal.after(minimal.starts[0], "1.2.") == minimal.after(minimal.starts[0], "1.x."));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::compiler

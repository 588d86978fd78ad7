#include <utility>

#include "tests/support/files.hpp"
#include "tests/vectors/support.hpp"

using namespace urigram;
using namespace urigram::test;
using namespace urigram::testing;

namespace {

std::string pasted(const std::string& rfc, std::initializer_list<std::pair<int, int>> spans) {
  const std::string text = read_file(shared_path("specs/" + rfc + ".txt"));
  std::string abnf;
  int line = 1;
  for (const char c : text) {
    for (const auto& [first, last] : spans) {
      if (line >= first && line <= last) abnf += c;
    }
    line += c == '\n';
  }
  return abnf;
}

void check_grammar(const std::string& abnf, const std::string& rule, const char* valid,
                   const char* invalid) {
  const Language language = language_of(abnf, {.rule = rule});
  BOOST_TEST(language.check(valid).has_value(), valid);
  BOOST_TEST(!language.check(invalid).has_value(), invalid);
  const auto suite = default_suite(language);
  BOOST_TEST((suite && suite->size() > 500U), rule);
}

std::string refusal_of(std::string_view abnf, const AbnfOptions& options = {}) {
  const auto language = Language::from_abnf(abnf, options);
  if (!language) return language.error().message();
  const auto suite = default_suite(*language);
  return suite ? "none" : suite.error().message();
}

/// The texts that `piece` makes of the numbers below `count`, one after another.
template <class Piece>
std::string many(int count, Piece piece) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece(std::to_string(i));
  return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(languages)

BOOST_AUTO_TEST_CASE(grammars_pasted_from_rfcs_work, *needs_shared()) {
  const std::string http = pasted("rfc9110", {{9753, 9977}});
  check_grammar(http, "http-date", "Sun, 06 Nov 1994 08:49:37 GMT",
                "sun, 06 Nov 1994 08:49:37 GMT");
  check_grammar(http, "ETag", "W/\"\xE9\"", "\"a b\"");
  check_grammar(http, "User-Agent", "a/1 (b (c))", "a/1 (b (c)");
  check_grammar(pasted("rfc3966", {{237, 268}}), "", "tel:+1-555;ext=1", "tel:555");
  check_grammar(pasted("rfc5234", {{549, 627}}), "", "a = *(b / \"c\")\r\n", "a = (b\r\n");
  check_grammar(pasted("rfc8141", {{516, 527}}) + "alphanum = ALPHA / DIGIT\n", "", "urn:ab:c",
                "urn:a:c");
  check_grammar(
      pasted("rfc6068", {{151, 165}}) + "dot-atom-text = 1*ALPHA\nquoted-string = 2DQUOTE\n", "",
      "mailto:a@b?c=d", "mailto:a");
  check_grammar(pasted("rfc8259", {{257, 257},
                                   {261, 271},
                                   {290, 294},
                                   {308, 314},
                                   {324, 327},
                                   {357, 357},
                                   {380, 405},
                                   {461, 479}}),
                "", "{\"\u00E9\": [1e3, null]}", "[\"\xE9\"]");
}

BOOST_AUTO_TEST_CASE(high_values_are_octets_unless_one_is_above_ff) {
  BOOST_TEST(language_of("a = %x80-FF").check("\xE9").has_value());
  BOOST_TEST(language_of("a = %x80-100").check("\u00E9").has_value());
  BOOST_TEST(language_of("a = %x80-FF", {.encoding = Encoding::utf8}).check("\u00E9").has_value());
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_place_and_the_cause) {
  const Status status = Language::named("ipv4address")->check("1.2.3.256");
  BOOST_TEST(status.error().offset == 8U);
  BOOST_TEST(status.error().message() ==
             "found \"6\" in dec-octet, where the grammar allows one of 012345, or nothing more "
             "(RFC 3986 section 3.2.2)");
  const Language nested = language_of("a = \"(\" [ a ] \")\"");
  BOOST_TEST(nested.check("(()]").error().offset == 3U);
  BOOST_TEST(nested.check(std::string(100'000, '(')).error().offset == 100'000U);
}

BOOST_AUTO_TEST_CASE(a_grammar_that_cannot_be_used_is_refused_with_its_cause) {
  BOOST_TEST(refusal_of("; nothing") == "grammar: it has no rules");
  BOOST_TEST(refusal_of("a = BIT", {.rule = "b"}) == "grammar: it has no rule 'b'; it has a");
  BOOST_TEST(refusal_of("a = <any word>") ==
             "grammar:1:5: <any word> is prose; replace it with rules");
  BOOST_TEST(refusal_of("a = 2000000\"x\"") ==
             "grammar:1:1: a matches no text of up to 1048576 bytes");
}

BOOST_AUTO_TEST_CASE(a_grammar_past_a_limit_is_refused) {
  const auto rule = [](const std::string& n) { return "r" + n + " = BIT\n"; };
  const auto link = [](const std::string& n) { return " r" + n + "\nr" + n + " ="; };
  const auto value = [](const std::string& n) { return " / %d1" + n + "0"; };
  const auto alternative = [](const std::string&) { return " / b"; };
  const std::pair<std::string, const char*> refusals[] = {
      {many(5001, rule), "it has over 5000 rules"},
      {"a =" + many(1000, link) + " BIT", "the grammar nests over 1000 deep"},
      {"a = b" + many(1000, alternative) + "\nb = BIT" + many(2500, value),
       "the alternatives have over 2000000 ranges of values in all"},
  };
  for (const auto& [abnf, ending] : refusals) {
    const std::string refusal = refusal_of(abnf);
    BOOST_TEST(refusal.ends_with(ending), refusal);
  }
  BOOST_TEST(refusal_of(many(13, rule), {.rule = "a"}).ends_with("r10, r11 and others"));
}

BOOST_AUTO_TEST_CASE(a_tree_has_the_rules_that_are_asked_for) {
  const auto outline = [](const Language& language) {
    const std::vector<RuleMatch> tree = *language.parse("/a%20");
    std::string text;
    for (const RuleMatch& it : tree) {
      text += std::string(it.depth, '.') + std::string(it.rule) + "@" + std::to_string(it.offset);
    }
    return text;
  };
  const Language path = *Language::named("path-abempty");
  BOOST_TEST(outline(path) == "path-abempty@0.segment@1..pct-encoded@2");
  BOOST_TEST(outline(*path.capturing({"PCHAR", "digit"})) == "pchar@1pchar@2.DIGIT@3.DIGIT@4");
  BOOST_TEST(path.capturing({"host"}).error().message() ==
             "path-abempty uses no rule named 'host'");
}

BOOST_AUTO_TEST_CASE(a_smaller_suite_says_what_it_leaves_out) {
  const auto part = [](const std::string&) { return "\fb"; };
  const std::pair<std::string, const char*> grammars[] = {
      {"a = *BIT \"1\" 30BIT", "the grammar is too large"},
      {"a = *BIT \"1\" 11BIT", "the Wp method"},
      {"a = BIT [ a ]", "the grammar is recursive"},
      {"a = BIT " + many(9000, part) + "\nb = \"\"", "250000 vectors or 64 MiB"},
  };
  for (const auto& [abnf, words] : grammars) {
    std::vector<std::string> left_out;
    BOOST_TEST(!default_suite(language_of(abnf), SuiteSize::full, &left_out)->empty());
    BOOST_TEST_REQUIRE(!left_out.empty());
    BOOST_TEST(left_out.back().find(words) != std::string::npos, left_out.back());
  }
}

BOOST_AUTO_TEST_CASE(a_grammar_too_large_for_an_automaton_is_still_checked) {
  const Language language = language_of("a = *BIT \"1\" 30BIT");
  BOOST_TEST(language.check("01" + std::string(30, '0')).has_value());
  BOOST_TEST(!language.check("10" + std::string(30, '0')).has_value());
}

BOOST_AUTO_TEST_SUITE_END()

#include <array>
#include <random>
#include <span>
#include <vector>

#include "compiler/read/abnf.hpp"
#include "compiler/standard.hpp"
#include "tests/international/laws.hpp"
#include "tests/international/outcome.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/support/files.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(properties)

constexpr std::array openings = {
    "http://",   "ws://a",        "ftp://a/",  "file://", "mailto:",
    "mailto:a@", "mailto:?cc=a@", "urn:ab:",   "tel:+1",  "tel:1;phone-context=",
    "data:",     "data:a/b",      "i-http://", "x:",      ""};
constexpr std::array ascii_pieces = {
    "a", "B", "1", "1.2.3.", ".", "-", "--",    "_",   "/",   "?",   "#",   "@",   ":",
    ",", ";", "=", "&",      "+", "!", "[::1]", "%22", "%5C", "%20", "%2F", "%40", ";type=a"};
constexpr std::array other_pieces = {
    "ü",      "ß",   "ש",   "а",      "１",     "。",  "／",      "\u00AD",  "\u200D",
    "\u0301", "%31", "%2e", "%C3%BC", "%C2%AD", "%E9", "xn--tda", "XN--NDA", "xn--pple-43d"};

std::vector<std::string> random_identifiers(int count, bool international) {
  std::mt19937 random(3987);
  const auto any = [&](std::span<const char* const> from) { return from[random() % from.size()]; };
  std::vector<std::string> texts;
  while (std::ssize(texts) < count) {
    std::string text = any(openings);
    for (auto size = random() % 7; size > 0; --size) {
      text += international && random() % 2 == 0 ? any(other_pieces) : any(ascii_pieces);
    }
    if (parse(text, Rule::iri_reference)) texts.push_back(text);
  }
  return texts;
}

void expect_laws(const std::string& text) {
  BOOST_TEST_CONTEXT(text) {
    check_conversion_laws(text,
                          [](bool holds, const char* law) { BOOST_TEST_REQUIRE(holds, law); });
  }
}

BOOST_AUTO_TEST_CASE(the_laws_hold_of_random_identifiers) {
  for (const std::string& text : random_identifiers(20'000, true)) expect_laws(text);
}

BOOST_AUTO_TEST_CASE(the_laws_hold_of_real_identifiers, *needs_shared()) {
  for (const std::string& text : read_lines(shared_path("corpora/iri.txt"))) expect_laws(text);
  for (const std::string& host : read_lines(shared_path("corpora/idn-hosts.txt"))) {
    const std::string iri = "https://" + host + "/";
    expect_laws(iri);
    BOOST_TEST(to_iri(*to_uri(iri_view(iri))).str() == iri);
  }
}

compiler::Grammar with_scheme_file(const std::string& name, const compiler::Grammar& base) {
  return *read_abnf(read_file(source_path("grammar/schemes/" + name + ".abnf")), name, base);
}

BOOST_AUTO_TEST_CASE(the_tables_agree_with_the_plain_matcher) {
  const compiler::Grammar base = with_scheme_file("common", compiler::standard_grammar());
  const std::vector<std::string> texts = random_identifiers(4'000, false);
  for (const std::string scheme : {"http", "ws", "ftp", "file", "mailto", "urn", "tel", "data"}) {
    const compiler::Grammar grammar = with_scheme_file(scheme, base);
    const oracle::PlainMatcher matcher(grammar);
    for (const std::string& text : texts) {
      if (!text.starts_with(scheme + ":")) continue;
      const Status verdict = check_scheme(iri_view(text));
      const std::string_view part = std::string_view(text).substr(scheme.size() + 1);
      BOOST_TEST(verdict.has_value() == matcher.match(*grammar.find("scheme-part"), part)->matched,
                 text);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

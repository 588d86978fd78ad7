#include "tests/editing/outcome.hpp"
#include "tests/editing/text_laws.hpp"
#include "tests/support/files.hpp"

using namespace urigram;

BOOST_AUTO_TEST_SUITE(repairing)

std::string repaired(std::string_view text, Rule rule = Rule::iri_reference) {
  const Result<Reference> result = repair(text, rule);
  return result ? std::string(result->str())
                : "refused at " + std::to_string(result.error().offset);
}

BOOST_AUTO_TEST_CASE(only_what_cannot_stand_is_escaped) {
  BOOST_TEST(repaired("http://[::1]/a b?c[]=d|e#f#g") == "http://[::1]/a%20b?c%5B%5D=d%7Ce#f%23g");
  BOOST_TEST(repaired("100%/%7e%4?%#%") == "100%25/%7e%254?%25#%25");
  BOOST_TEST(repaired("#a?b c") == "#a?b%20c");
  BOOST_TEST(repaired("/\\evil.example\n") == "/%5Cevil.example");
  BOOST_TEST(repaired(" \t\xC2\x85http://h/a\tb\x7F\xC2\x9F \r\n") == "http://h/a%09b");
  BOOST_TEST(repaired(" \n").empty());
}

BOOST_AUTO_TEST_CASE(the_rule_decides_about_other_characters) {
  BOOST_TEST(repaired("//é/é \xFF\xE2\x80\x8E") == "//é/é%20%FF%E2%80%8E");
  BOOST_TEST(repaired("\uE000?\uE000") == "%EE%80%80?\uE000");
  BOOST_TEST(repaired("/é", Rule::uri_reference) == "/%C3%A9");
  BOOST_TEST(repaired("//é/", Rule::uri_reference) == "refused at 2");
  BOOST_TEST(repaired("x:a b#f", Rule::absolute_uri) == "refused at 5");
}

BOOST_AUTO_TEST_CASE(a_scheme_or_an_authority_is_never_guessed) {
  BOOST_TEST(repaired("  http://a b/ ") == "refused at 10");
  BOOST_TEST(repaired("1a:b") == "refused at 2");
  BOOST_TEST(repaired("http://a b/") == "refused at 8");
  const std::string message = repair("http://a b/").error().message();
  BOOST_TEST(
      message.ends_with("(RFC 3986 section 3.2.2); remove it, since no domain name has one"));
  BOOST_TEST(repaired("http://a\\@b/") == "refused at 8");
  BOOST_TEST(repaired("http://a@b@c/") == "refused at 10");
  BOOST_TEST(repaired("http://h:8x/a b") == "refused at 11");
}

BOOST_AUTO_TEST_CASE(real_links_are_repaired, *test::needs_shared()) {
  for (const std::string corpus : {"web.txt", "long.txt", "iri.txt", "rdf.txt"}) {
    std::size_t invalid = 0;
    std::size_t mended = 0;
    for (const std::string& line : test::read_lines(test::shared_path("corpora/" + corpus))) {
      if (parse(line, Rule::iri_reference)) continue;
      ++invalid;
      if (text_laws::check_repair(line, Rule::iri_reference)) {
        ++mended;
      } else {
        BOOST_TEST(name_of(repair(line).error().component) == "host", line);
      }
    }
    BOOST_TEST_MESSAGE(corpus << ": repaired " << mended << " of " << invalid);
  }
}

BOOST_AUTO_TEST_SUITE_END()

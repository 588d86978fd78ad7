#include <array>
#include <urigram/normalize.hpp>

#include "tests/operations/laws.hpp"
#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(normalizing)

BOOST_AUTO_TEST_CASE(at_the_syntax_level) {
  for (const Example example : {
           Example{"HTTP://User@EX%41%c3%a9.org:080", "http://User@exa%C3%A9.org:080"},
           {"x:/%7e%2f%2541?%2a%41#%2d", "x:/~%2F%2541?%2AA#-"},
           {"x:/a/b/%2e%2E/c", "x:/a/c"},
           {"x:/a/..//b", "x:/.//b"},
           {"x:./a", "x:./a"},
           {"data:text/plain,a/../b", "data:text/plain,a/../b"},
           {"/static/%2e%2e/%2E./x", "/x"},
           {"//h/a/./../b", "//h/b"},
           {"/a/..//b", "/.//b"},
           {"../%2e/a", ".././a"},
           {"a%3ab", "a%3Ab"},
           {"//[2001:DB8:0::A]", "//[2001:db8:0::a]"},
           {"http://É/é%c3%a9e\u0301", "http://É/éée\u0301"},
           {"x:é\u00A0", "x:é%C2%A0"},
       }) {
    BOOST_TEST(normalize(valid(example.input)).str() == example.expected);
  }
}

BOOST_AUTO_TEST_CASE(as_an_iri_even_if_ascii) {
  BOOST_TEST(normalize(valid("x:ros%c3%a9")).str() == "x:ros%C3%A9");
  BOOST_TEST(normalize_iri(valid("x:ros%c3%a9")).str() == "x:rosé");
}

BOOST_AUTO_TEST_CASE(at_the_scheme_level) {
  for (const Example example : {
           Example{"HTTP://h:80", "http://h/"},
           {"https://h:000443?q", "https://h/?q"},
           {"https://h:080/", "https://h:80/"},
           {"http://h:000/", "http://h:0/"},
           {"http://h:65616/", "http://h:65616/"},
           {"http://h:4294967376/", "http://h:4294967376/"},
           {"ws://h:80", "ws://h/"},
           {"wss://h:443", "wss://h/"},
           {"ftp://h:21", "ftp://h/"},
           {"file://h:0", "file://h:0/"},
           {"x://h:", "x://h"},
           {"//h:080", "//h:80"},
           {"http:", "http:"},
           {"http://@h/?#", "http://@h/?#"},
       }) {
    BOOST_TEST(normalize(valid(example.input), Level::scheme).str() == example.expected);
  }
}

BOOST_AUTO_TEST_CASE(ipv6_addresses_follow_rfc_5952) {
  for (const Example example : {
           Example{"//[2001:0DB8:0:0:0:0:2:1]", "//[2001:db8::2:1]"},
           {"//[2001:db8::1:1:1:1:1]", "//[2001:db8:0:1:1:1:1:1]"},
           {"//[2001:0:0:1:0:0:0:1]", "//[2001:0:0:1::1]"},
           {"//[2001:db8:0:0:1:0:0:1]", "//[2001:db8::1:0:0:1]"},
           {"//[0:0:0:0:0:0:0:0]", "//[::]"},
           {"//[1:0::0]", "//[1::]"},
           {"//[::FFFF:c000:201]", "//[::ffff:192.0.2.1]"},
           {"//[::192.0.2.1]", "//[::c000:201]"},
           {"//[V1.0:0]", "//[v1.0:0]"},
       }) {
    BOOST_TEST(normalize(valid(example.input), Level::scheme).str() == example.expected);
  }
}

BOOST_AUTO_TEST_CASE(the_callers_schemes_come_first) {
  const std::array own = {SchemeDefaults{"Gemini", 1965, true}, SchemeDefaults{"ftp", 2121}};
  const Normalization how(Level::scheme, own);
  BOOST_TEST(normalize(valid("GEMINI://h:1965"), how).str() == "gemini://h/");
  BOOST_TEST(normalize(valid("ftp://h:21"), how).str() == "ftp://h:21");
  BOOST_TEST(normalize(valid("http://h:80"), how).str() == "http://h/");
}

BOOST_AUTO_TEST_CASE(levels_have_names) {
  BOOST_TEST((level_named("syntax") == Level::syntax));
  BOOST_TEST((level_named("scheme") == Level::scheme));
  BOOST_TEST(!level_named("protocol"));
}

BOOST_AUTO_TEST_CASE(urns_and_files_have_their_own_rules) {
  for (const Example example : {
           Example{"URN:Example:A%41%2f/../b?=%7e", "urn:example:A%41%2F/../b?=%7E"},
           {"urn:EXAMPLE:é%41", "urn:example:é%41"},
           {"file://LocalHos%74/d%3a/a%3A", "file:///d:/a%3A"},
           {"FILE:/a/../c%3A?q", "file:///c:?q"},
           {"file:/", "file:///"},
           {"file:/.//other/share", "file:/.//other/share"},
           {"file://localhost", "file:///"},
           {"file:///x/../%44%3A", "file:///D:"},
           {"file:d%3A/a", "file:d:/a"},
           {"file:///d%3Aa", "file:///d%3Aa"},
           {"file://u@localhost/", "file://u@localhost/"},
           {"file://localhost/a/..//other/share", "file://localhost//other/share"},
           {"http://localhost/d%3A", "http://localhost/d%3A"},
       }) {
    BOOST_TEST(normalize(valid(example.input), Level::scheme).str() == example.expected);
    BOOST_TEST(equivalent(valid(example.input), valid(example.expected), Level::scheme));
  }
  BOOST_TEST(!equivalent(valid("urn:example:%41"), valid("urn:example:A"), Level::scheme));
  BOOST_TEST(!equivalent(valid("file://localhost//a/b"), valid("file:////a/b"), Level::scheme));
}

BOOST_AUTO_TEST_CASE(the_laws_hold_for_every_short_urn_and_file) {
  const laws::Require require = [](bool holds, const char* law) { BOOST_TEST_REQUIRE(holds, law); };
  const std::array pieces = {"", "/", "/..", "/.", "c", "%3a", ":", "%43", "é"};
  Reference previous;
  for (const std::string start :
       {"file:", "file://", "file://localhost/", "FILE://%6Cocalhost", "urn:A"}) {
    for (std::size_t n = 0; n < 9 * 9 * 9 * 9; ++n) {
      const std::string text =
          start + pieces[n % 9] + pieces[n / 9 % 9] + pieces[n / 81 % 9] + pieces[n / 729];
      const Result<View> view = parse(text, Rule::iri);
      if (!view) continue;
      BOOST_TEST_CONTEXT(text) {
        laws::check_normalizing(*view, Level::scheme, require);
        laws::check_comparing(*view, previous, Level::scheme, require);
      }
      previous = *view;
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

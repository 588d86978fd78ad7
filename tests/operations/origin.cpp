#include <urigram/origin.hpp>

#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(origins)

BOOST_AUTO_TEST_CASE(an_origin_is_normal_and_has_no_secret) {
  for (const auto& [input, expected] :
       {Example{"HTTPS://u:p@Example.com:443?q#f", "https://example.com"},
        {"http://%41:0080/a", "http://a"},
        {"http://a:/", "http://a"},
        {"ws://@[0:0::A]:443", "ws://[::a]:443"},
        {"http://é", "http://%C3%A9"}}) {
    const Reference found = *origin(valid(input));
    BOOST_TEST(found.str() == expected);
    BOOST_TEST((found.layout() == valid(expected).layout()));
    BOOST_TEST(same_origin(found, valid(input)));
  }
}

BOOST_AUTO_TEST_CASE(what_has_no_origin_is_not_the_same_as_itself) {
  for (const char* text : {"data:,a", "file://h/a", "//h/a", "http:///a", "http:a", "x://h:1"}) {
    BOOST_TEST(!origin(valid(text)), text);
    BOOST_TEST(!same_origin(valid(text), valid(text)), text);
  }
  for (const char* other :
       {"https://a", "http://a:81", "http://a.", "http://a@b", "http://a:65616"}) {
    BOOST_TEST(!same_origin(valid("http://a"), valid(other)), other);
  }
}

BOOST_AUTO_TEST_CASE(a_scheme_of_ones_own_has_origins_and_a_port) {
  const SchemeDefaults own[] = {{.name = "gemini", .port = 1965}};
  BOOST_TEST(origin(valid("gemini://H:1965/a"), {Level::syntax, own})->str() == "gemini://h");
  BOOST_TEST(*effective_port(valid("gemini://h"), own) == 1965);
  BOOST_TEST(!effective_port(valid("gemini://h")));
}

BOOST_AUTO_TEST_CASE(what_a_client_connects_to) {
  const Reference uri = valid("HTTPS://u@[::1]:8443?é#f");
  BOOST_TEST(*host_and_port(uri) == "[::1]:8443");
  BOOST_TEST(*host_without_brackets(uri) == "::1");
  BOOST_TEST(*effective_port(uri) == 8443);
  BOOST_TEST(*origin_form(uri) == "/?%C3%A9");
  BOOST_TEST(*origin_form(valid("http://h//a?")) == "//a?");
  BOOST_TEST(*effective_port(valid("HTTPS://h:")) == 443);
  BOOST_TEST(!effective_port(valid("https://h:65536")));
  const Reference mail = valid("mailto:a@b");
  BOOST_TEST((!host_and_port(mail) && !host_without_brackets(mail) && !origin_form(mail)));
}

BOOST_AUTO_TEST_SUITE_END()

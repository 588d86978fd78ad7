#include "tests/international/outcome.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(half_way)

BOOST_AUTO_TEST_CASE(a_verified_identifier_gets_no_prefix) {
  expect_outcomes(
      [](const View& iri) { return to_half_way(iri); },
      {
          {"http://bücher.example/é", "http://xn--bcher-kva.example/%C3%A9"},
          {"http://b%C3%BCcher.example/%7e%2fé", "http://xn--bcher-kva.example/~%2F%C3%A9"},
          {"http://%45xample.org", "http://Example.org"},
          {"urn:%69sbn:0451450523", "urn:isbn:0451450523"},
          {"mailto:user@%E7%B4%8D%E8%B1%86.example.org", "mailto:user@xn--99zt52a.example.org"},
          {"../é", "../%C3%A9"},
      });
}

BOOST_AUTO_TEST_CASE(any_other_is_escaped_and_prefixed) {
  expect_outcomes([](const View& iri) { return to_half_way(iri); },
                  {
                      {"foo:bar", "i-foo:bar"},
                      {"i-foo://é/%7e", "i-i-foo://%C3%A9/%7e"},
                      {"tel:+1-555-é", "i-tel:+1-555-%C3%A9"},
                      {"http://a／b/", "i-http://a%EF%BC%8Fb/"},
                      {"http://a%2Fb/", "i-http://a%2Fb/"},
                      {"http://%31.2.3.4/", "i-http://%31.2.3.4/"},
                      {"ws://ü/#", "i-ws://%C3%BC/#"},
                  });
  BOOST_TEST(outcome(to_half_way(iri_view("http://ü"), Schemes::none())) == "i-http://%C3%BC");
}

BOOST_AUTO_TEST_CASE(one_prefix_comes_off) {
  expect_outcomes([](const View& form) { return half_way_to_iri(form); },
                  {
                      {"i-foo://b%C3%BCcher.example/%C3%A9", "foo://bücher.example/é"},
                      {"I-i-foo:", "i-foo:"},
                      {"http://xn--tda", "http://ü"},
                      {"i-:a", "i-:a"},
                      {"i-1:a", "i-1:a"},
                      {"i-a/b", "i-a/b"},
                  });
}

BOOST_AUTO_TEST_CASE(a_consumer_finishes_the_conversion_or_fails) {
  expect_outcomes(
      [](const View& form) { return half_way_to_uri(form); },
      {
          {"i-http://b%C3%BCcher.example/%C3%A9", "http://xn--bcher-kva.example/%C3%A9"},
          {"i-tel:+1-555-%C3%A9", "scheme_violation in path at 13"},
          {"i-http://a.%EF%BC%8F", "invalid_domain in host at 11"},
          {"i-foo:bar", "unknown_scheme in scheme at 2"},
          {"tel:x", "scheme_violation in path at 4"},
          {"foo:bar", "foo:bar"},
          {"../%C3%A9", "../%C3%A9"},
      });
}

BOOST_AUTO_TEST_CASE(a_retry_keeps_the_prefix_only_if_it_fails_again) {
  expect_outcomes([](const View& form) { return retry_half_way(form); },
                  {
                      {"i-http://%C3%BC", "http://xn--tda"},
                      {"i-tel:+1-555-%C3%A9", "i-tel:+1-555-%C3%A9"},
                      {"i-ws://xn--tda/#", "i-ws://xn--tda/#"},
                  });
}

BOOST_AUTO_TEST_SUITE_END()

#include "tests/international/outcome.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(registration)

constexpr std::string_view gemini = R"(
scheme-name  = "Gemini" / "gemini+tls"
scheme-part  = "//" network-host [ ":" port ] path-abempty [ "?" query ]
default-port = "1965"
default-path = "/"
)";

Schemes with_profile(std::string_view profile) {
  Schemes schemes;
  BOOST_TEST_REQUIRE(outcome(schemes.add(profile)) == "ok");
  return schemes;
}

BOOST_AUTO_TEST_CASE(a_profile_serves_every_operation) {
  const Schemes schemes = with_profile(gemini);
  BOOST_TEST(outcome(to_uri(iri_view("gemini://ü/é"), schemes)) == "gemini://xn--tda/%C3%A9");
  BOOST_TEST(to_iri(iri_view("GEMINI+TLS://xn--tda"), schemes).str() == "GEMINI+TLS://ü");
  BOOST_TEST(outcome(half_way_to_uri(iri_view("i-gemini://%C3%BC"), schemes)) ==
             "gemini://xn--tda");
  BOOST_TEST(outcome(check_scheme(iri_view("gemini://a#"), schemes)) ==
             "scheme_violation in fragment at 10");
  BOOST_TEST(
      normalize(iri_view("gemini://a:1965"), {Level::scheme, schemes.added_defaults()}).str() ==
      "gemini://a/");
  BOOST_TEST(schemes.contains("http"));
}

BOOST_AUTO_TEST_CASE(a_profile_says_where_its_names_are) {
  const Schemes schemes = with_profile(R"(
      scheme-name   = "xmpp"
      scheme-part   = [ "//" host "/" ] 1*unreserved "@" 1*( alphanum / "-" ) [ "/" segment ]
      domain-prefix = [ "/" ] 1*unreserved "@")");
  expect_outcomes([&](const View& iri) { return to_half_way(iri, schemes); },
                  {
                      {"xmpp:a@ü/ü", "xmpp:a@xn--tda/%C3%BC"},
                      {"xmpp://ü/a@ü", "xmpp://%C3%BC/a@xn--tda"},
                      {"xmpp://%31.2.3.4/%61@b", "xmpp://%31.2.3.4/a@b"},
                  });
  BOOST_TEST(check_scheme(iri_view("xmpp:a@ü。b"), schemes).error().message() ==
             "found \".\" in the path, where the xmpp scheme does not allow it in the domain name "
             "\"xn--tda.b\"");
}

BOOST_AUTO_TEST_CASE(a_later_profile_replaces_an_earlier_in_that_set_alone) {
  const Schemes before = with_profile(gemini);
  Schemes after = before;
  BOOST_TEST(outcome(after.add("scheme-name = \"http\" / \"gemini\"\nscheme-part = \"x\"")) ==
             "ok");
  for (const std::string_view text : {"http:x", "gemini:x"}) {
    BOOST_TEST(check_scheme(iri_view(text), after).has_value());
    BOOST_TEST(!check_scheme(iri_view(text), before).has_value());
  }
}

BOOST_AUTO_TEST_CASE(a_profile_may_be_saved_in_any_usual_way) {
  const Schemes schemes = with_profile(
      "\uFEFF\r\n; é\r\n\tSCHEME-PART = \"a\"\r\n\t\t/ \"b\"\r\n\r\n\tscheme-name=\"x\"");
  BOOST_TEST(outcome(check_scheme(iri_view("x:b"), schemes)) == "ok");
}

BOOST_AUTO_TEST_CASE(a_faulty_profile_is_refused_with_its_place_and_cause) {
  struct Fault {
    std::string profile;
    std::size_t offset;
    std::string_view cause;
  };
  const std::string name = "scheme-name = \"x\"\n";
  const std::string sound = name + "scheme-part = path\n";
  for (const Fault& fault : std::initializer_list<Fault>{
           {"", 0, "needs a rule named scheme-name"},
           {name, 0, "needs a rule named scheme-part"},
           {name + "scheme-part = nonesuch", 32, "nonesuch is undefined"},
           {"\uFEFFa = nonesuch", 7, "nonesuch is undefined"},
           {name + "scheme-part = \"(\" [ scheme-part ]", 38, "recursive"},
           {"scheme-name = \"x:\"", 0, "without its colon"},
           {"scheme-name = ALPHA", 0, "a string in quotes"},
           {"scheme-name = \"i-x\"", 0, "half-way"},
           {sound + "default-port = \"65536\"", 37, "up to 65535"},
           {sound + "default-port = \"\"", 37, "up to 65535"},
           {sound + "default-path = \"/a\"", 37, "can only be \"/\""},
       }) {
    BOOST_TEST_CONTEXT(fault.profile) {
      Schemes schemes;
      const Status status = schemes.add(fault.profile);
      BOOST_TEST_REQUIRE(outcome(status) ==
                         "invalid_grammar in none at " + std::to_string(fault.offset));
      BOOST_TEST(status.error().message().find(fault.cause) != std::string::npos);
      BOOST_TEST(!schemes.contains("x"));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

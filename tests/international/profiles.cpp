#include "generated/scheme_traits.hpp"
#include "schemes/profile.hpp"
#include "tests/international/outcome.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(profiles)

const auto checked = [](const View& identifier) { return check_scheme(identifier); };

void expect_verified(std::initializer_list<std::string_view> identifiers) {
  for (const std::string_view identifier : identifiers) {
    expect_outcomes(checked, {{identifier, "ok"}});
  }
}

BOOST_AUTO_TEST_CASE(examples_of_rfc_9110_6455_1738_and_8089) {
  expect_verified({
      "http://example.com:80/~smith/home.html",
      "http://EXAMPLE.com/%7Esmith/home.html",
      "http://EXAMPLE.com:/%7esmith/home.html",
      "https://[::1]?a#b",
      "ws://example.com/chat",
      "wss://example.com:8443?x",
      "ftp://myname@host.dom/%2Fetc/motd",
      "ftp://foo:@host.com/a;type=I",
      "file:///path/to/file",
      "file:/path/to/file",
      "file://host.example.com/path/to/file",
      "file:///c:/path/to/file.txt",
  });
}

BOOST_AUTO_TEST_CASE(examples_of_rfc_6068) {
  expect_verified({
      "mailto:chris@example.com",
      "mailto:addr1@an.example,addr2@an.example",
      "mailto:?to=addr1@an.example,addr2@an.example",
      "mailto:infobot@example.com?subject=current-issue",
      "mailto:infobot@example.com?body=send%20current-issue%0D%0Asend%20index",
      "mailto:list@example.org?In-Reply-To=%3C3469A91.D10AF4C@example.com%3E",
      "mailto:joe@example.com?cc=bob@example.com&body=hello",
      "mailto:gorby%25kremvax@example.com",
      "mailto:unlikely%3Faddress@example.com?blat=foop",
      "mailto:Mike%26family@example.org",
      "mailto:%22not%40me%22@example.org",
      "mailto:%22oh%5C%5Cno%22@example.org",
      "mailto:%22%5C%5C%5C%22it's%5C%20ugly%5C%5C%5C%22%22@example.org",
      "mailto:user@example.org?subject=%3D%3Futf-8%3FQ%3Fcaf%3DC3%3DA9%3F%3D",
      "mailto:user@example.org?subject=caf%C3%A9&body=caf%C3%A9",
      "mailto:user@%E7%B4%8D%E8%B1%86.example.org?subject=Test&body=NATTO",
  });
}

BOOST_AUTO_TEST_CASE(examples_of_rfc_8141_3966_and_2397) {
  expect_verified({
      "urn:example:foo-bar-baz-qux?+CCResolve:cc=uk",
      "urn:example:weather?=op=map&lat=39.56&lon=-104.85&datetime=1969-07-21T02:56:15Z",
      "urn:example:foo-bar-baz-qux#somepart",
      "urn:example:1/406/47452/2",
      "URN:EXAMPLE:a123%2cz456",
      "urn:example:%D0%B0123,z456",
      "tel:+1-201-555-0123",
      "tel:7042;phone-context=example.com",
      "tel:863-1234;phone-context=+1-914-555",
      "data:,A%20brief%20note",
      "data:image/gif;base64,R0lGODdhMAAwAPAAAAAAAP///ywAAAAAMAAw",
      "data:text/plain;charset=iso-8859-7,%be%d3%be",
      "data:application/vnd-xxx-query,select_vcount,fcol_from_fieldtable/local",
  });
}

BOOST_AUTO_TEST_CASE(escapes_and_international_text_are_judged_by_what_they_stand_for) {
  expect_verified({"http://bücher.example/é", "http://%61_b/", "tel:+%31", "urn:%69sbn:é",
                   "mailto:josé@bücher.example", "tel:*21%23;phone-context=ü.example",
                   "mailto:a@%5B192.0.2.1%5D", "mailto:"});
}

BOOST_AUTO_TEST_CASE(a_violation_has_its_component_and_place) {
  expect_outcomes(checked, {
                               {"http:/a", "scheme_violation in path at 6"},
                               {"http:///a", "scheme_violation in host at 7"},
                               {"http://", "scheme_violation in host at 7"},
                               {"http://:80", "scheme_violation in host at 7"},
                               {"http://a!b/", "scheme_violation in host at 8"},
                               {"http://%61%20b/", "scheme_violation in host at 10"},
                               {"http://a.ü-/", "invalid_domain in host at 9"},
                               {"http://%31.2.3.4/", "invalid_domain in host at 7"},
                               {"ws://u@h/", "scheme_violation in userinfo at 6"},
                               {"ws://ü#f", "scheme_violation in fragment at 7"},
                               {"ftp://h/a;type=x", "scheme_violation in path at 15"},
                               {"file://h:80/", "scheme_violation in port at 8"},
                               {"file://h", "scheme_violation in path at 8"},
                               {"file:///a?b", "scheme_violation in query at 9"},
                               {"file:a", "scheme_violation in path at 5"},
                               {"mailto:joe@example.com?cc=bob@example.com?body=hello",
                                "scheme_violation in query at 41"},
                               {"mailto:joe", "scheme_violation in path at 10"},
                               {"mailto:%E9@a", "scheme_violation in path at 7"},
                               {"urn:isbn?=x", "scheme_violation in path at 8"},
                               {"urn:é:a", "scheme_violation in path at 4"},
                               {"urn:example:a?b", "scheme_violation in query at 14"},
                               {"urn://a", "scheme_violation in authority at 4"},
                               {"tel:%2B1", "scheme_violation in path at 4"},
                               {"tel:7042", "scheme_violation in path at 8"},
                               {"tel:1;phone-context=_a.ü", "scheme_violation in path at 25"},
                               {"data:text/plain", "scheme_violation in path at 15"},
                               {"data:text;base64,", "scheme_violation in path at 9"},
                               {"gopher://a", "unknown_scheme in scheme at 0"},
                               {"//a", "missing_component in scheme at 0"},
                           });
}

BOOST_AUTO_TEST_CASE(a_message_names_the_character) {
  const auto message = [](std::string_view text) {
    return check_scheme(iri_view(text)).error().message();
  };
  BOOST_TEST(message("urn:é:a") ==
             "found \"é\" (U+00E9) in the path, where the urn scheme allows a letter or a digit "
             "(RFC 8141 section 2)");
  BOOST_TEST(message("urn:%c3%a9:a").starts_with("found \"é\" (U+00E9), written %c3%a9, in the"));
  BOOST_TEST(message("urn:%E9:a").starts_with("found the escape %E9 in the path"));
  BOOST_TEST(message("ws://h#f").ends_with("allows no fragment (RFC 6455 section 3)"));
  BOOST_TEST(message("ws://u:p@h").ends_with("allows no such userinfo (RFC 6455 section 3)"));
  BOOST_TEST(message("mailto:a%20b@c") ==
             "found a space, written %20, in the path, where the mailto scheme does not allow it "
             "(RFC 6068 section 2)");
}

BOOST_AUTO_TEST_CASE(all_that_the_rfc_allows_is_verified) {
  expect_verified({"tel:+1%282%29", "tel:%2a21;phone-context=+1%282", "tel:+1;ext=",
                   "file://wsl$/Debian/a", "file://a%20b/c", "data:a/b;c=%22d/e;f%22,"});
}

BOOST_AUTO_TEST_CASE(a_message_says_what_the_component_holds_and_whose_rule_that_is) {
  const auto ruling = [](std::string_view text) {
    const std::string message = check_scheme(iri_view(text)).error().message();
    return message.substr(message.find("where ") + 6);
  };
  BOOST_TEST(ruling("http://a!b/") ==
             "urigram's http profile allows a letter, a digit or one of -._");
  BOOST_TEST(ruling("ws:///").find("RFC") == std::string::npos);
  BOOST_TEST(ruling("file://h") == "the file scheme allows \"/\" (RFC 8089 section 2)");
  BOOST_TEST(ruling("urn://a") == "the urn scheme allows no authority (RFC 8141 section 2)");
  BOOST_TEST(ruling("tel:+1x") ==
             "the tel scheme allows a digit, certain escapes or one of ()-.; (RFC 3966 section 3)");
}

BOOST_AUTO_TEST_CASE(a_built_in_profile_is_what_a_user_would_get_from_its_source) {
  for (std::size_t i = 0; i < built_in_profiles.size(); ++i) {
    const Profile& profile = built_in_profiles[i];
    Schemes own = Schemes::none();
    BOOST_TEST_REQUIRE(own.add(profile.source).has_value());
    const auto defaults =
        std::ranges::find(own.added_defaults(), profile.scheme, &SchemeDefaults::name);
    BOOST_TEST((defaults->port == built_in_schemes[i].defaults.port));
    for (const char* rest : {"://h/a", "://u@h!", ":a@b?c=d", ":+1", ":a:b", ":ab:c", ":,a"}) {
      const std::string text = std::string(profile.scheme) + rest;
      const auto words = [](const Status& status) {
        return status ? "" : status.error().message();
      };
      BOOST_TEST(words(check_scheme(iri_view(text), own)) == words(check_scheme(iri_view(text))));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_default_port_is_for_all_names_or_for_each) {
  const std::string profile = "scheme-name = \"a\" / \"b\"\nscheme-part = path\ndefault-port = ";
  const auto port_of_b = [&](const char* ports) {
    Schemes schemes;
    return schemes.add(profile + ports) ? schemes.added_defaults().front().port.value() : 0;
  };
  BOOST_TEST(port_of_b(R"("1")") == 1);
  BOOST_TEST(port_of_b(R"("1" / "2")") == 2);
  BOOST_TEST(port_of_b(R"("1" / "2" / "3")") == 0);
}

BOOST_AUTO_TEST_SUITE_END()

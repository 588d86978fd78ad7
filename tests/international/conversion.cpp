#include <unicode/uchar.h>
#include <urigram/percent.hpp>
#include <vector>
#include "text/utf8.hpp"

#include <urigram/compare.hpp>

#include "tests/international/outcome.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(conversion)

const auto as_uri = [](const View& iri) { return to_uri(iri); };
const auto as_iri = [](const View& uri) { return to_iri(uri); };

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string refusal_of(const std::string& host) {
  const std::string iri = "http://" + host;
  const Result<Reference> uri = to_uri(iri_view(iri));
  return uri ? "accepted" : uri.error().message();
}

BOOST_AUTO_TEST_CASE(hosts_become_a_labels) {
  expect_outcomes(as_uri, {
                              {"http://résumé.example.org", "http://xn--rsum-bpad.example.org"},
                              {"HTTPS://é@BÜCHER.Example.:8/é?é#é",
                               "HTTPS://%C3%A9@xn--bcher-kva.example.:8/%C3%A9?%C3%A9#%C3%A9"},
                              {"ws://bücher。example/#not-in-the-profile",
                               "ws://xn--bcher-kva.example/#not-in-the-profile"},
                              {"file://bu\u0308cher/o\u0308", "file://xn--bcher-kva/o%CC%88"},
                              {"ftp://bü%63her", "ftp://xn--bcher-kva"},
                              {"http://maß.example", "http://xn--ma-hia.example"},
                              {"http://ｅｘａｍｐｌｅ.org", "http://example.org"},
                              {"http://１.example", "http://1.example"},
                          });
}

BOOST_AUTO_TEST_CASE(other_hosts_are_escaped_or_left) {
  expect_outcomes(as_uri, {
                              {"foo://é.example/", "foo://%C3%A9.example/"},
                              {"//é.example/", "//%C3%A9.example/"},
                              {"http://B%c3%bccher.example/é", "http://B%c3%bccher.example/%C3%A9"},
                              {"http://XN--a.-!-/%7e", "http://XN--a.-!-/%7e"},
                          });
  BOOST_TEST(outcome(to_uri(iri_view("http://é/"), Schemes::none())) == "http://%C3%A9/");
}

BOOST_AUTO_TEST_CASE(ascii_labels_may_have_underscores_and_double_hyphens) {
  expect_outcomes(as_uri,
                  {
                      {"http://_SIP._tcp.bücher.example", "http://_sip._tcp.xn--bcher-kva.example"},
                      {"http://r3---sn。bücher.", "http://r3---sn.xn--bcher-kva."},
                      {"http://_sip.שלום.example", "http://_sip.xn--9dbne9b.example"},
                      {"http://a_ü.example", "invalid_domain in host at 7"},
                      {"http://_sip.%61!.ü", "invalid_domain in host at 12"},
                  });
}

BOOST_AUTO_TEST_CASE(names_outside_the_host_become_a_labels) {
  expect_outcomes(
      as_uri,
      {
          {"mailto:é@ü.example,b@ö", "mailto:%C3%A9@xn--tda.example,b@xn--nda"},
          {"mailto:?subject=a@ü&CC=a@ü,%3Cb%40ö%3E&body=c@ü#d@ü",
           "mailto:?subject=a@%C3%BC&CC=a@xn--tda,%3Cb%40xn--nda%3E&body=c@%C3%BC#d@%C3%BC"},
          {"mailto:%22a@ü%5C%22@ü%22@ü", "mailto:%22a@%C3%BC%5C%22@%C3%BC%22@xn--tda"},
          {"mailto:a..b@ü?subject=/&to=c@ü", "mailto:a..b@xn--tda?subject=/&to=c@xn--tda"},
          {"mailto:?%74o=a@ü&into=a@ü", "mailto:?%74o=a@xn--tda&into=a@%C3%BC"},
          {"tel:7042;phone-context=ü.example;x=ü",
           "tel:7042;phone-context=xn--tda.example;x=%C3%BC"},
          {"mailto:a@b.ü%2Fc", "invalid_domain in path at 11"},
          {"mailto:a@ü?bcc=b@ü-", "invalid_domain in query at 18"},
      });
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_label_and_the_rule) {
  const std::string long_label = std::string(60, 'a') + "ü";
  const std::string sound_label = std::string(60, 'a') + ".";
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"x.a／b.example", "label \"a／b\" has a character that IDNA disallows"},
      {"a℅b", "label \"a℅b\" has a character that IDNA disallows"},
      {"ü.%FF", "label \"\\xFF\" has a character that IDNA disallows"},
      {"ü..example", "label \"\" is empty"},
      {"\u00AD", "label \"\\u{00AD}\" is empty"},
      {"-ü.example", "label \"-ü\" starts or ends with a hyphen"},
      {"ab--ü", "label \"ab--ü\" has hyphens in its third and fourth places"},
      {"\u0301a", "starts with a combining mark"},
      {"a\u200Db", "breaks the CONTEXTJ rule"},
      {"a.aש", "label \"aש\" breaks the bidi rule"},
      {"a.1a.שלום", "label \"1a\" breaks the bidi rule"},
      {"ü.xn--a", "label \"xn--a\" starts with \"xn--\" but is no A-label"},
      {long_label, "label \"" + long_label + "\" is longer than 63"},
      {std::string(2000, 'a') + "ü", "...\" is longer than 63"},
      {repeated("\u0301\u0323", 1000), "...\" is longer than 63"},
      {repeated("\u3316", 200), "...\" is longer than 63"},
      {sound_label + sound_label + sound_label + sound_label + "ü.example", "is longer than 253"},
      {repeated(sound_label, 3) + "ü." + std::string(63, 'a'), "is longer than 253"},
      {"ü." + std::string(64, 'a'), "is longer than 63"},
      {std::string(1 << 20, 'a') + "ü", "is longer than 4096 bytes"},
  };
  for (const auto& [host, words] : refusals) {
    const std::string message = refusal_of(host);
    BOOST_TEST(message.find(words) != std::string::npos, message << " lacks " << words);
  }
}

BOOST_AUTO_TEST_CASE(a_label_is_measured_after_it_is_mapped) {
  BOOST_TEST(refusal_of("ü" + repeated("\u00AD\uFE00", 500)) == "accepted");
  BOOST_TEST(refusal_of(repeated("u\u0308\u0301", 50)) == "accepted");
}

BOOST_AUTO_TEST_CASE(no_name_becomes_an_address) {
  for (const char* host : {"１２７.０.０.１", "127。0。0。1", "127.0.0.1\u00AD", "１27.1",
                           "０x7F000001", "２130706433", "１.2.3.4."}) {
    BOOST_TEST(refusal_of(host).find("would become an IPv4 address") != std::string::npos, host);
  }
  expect_outcomes(as_iri, {
                              {"http://%31.2.3.4/%61", "http://%31.2.3.4/a"},
                              {"http://%31%32%37.1", "http://%31%32%37.1"},
                              {"mailto://%31.2.3.4/@xn--tda", "mailto://%31.2.3.4/@ü"},
                          });
}

BOOST_AUTO_TEST_CASE(safe_labels_are_shown_in_unicode) {
  expect_outcomes(
      as_iri, {
                  {"http://xn--99zt52a.example.org/%e2%80%ae", "http://納豆.example.org/%E2%80%AE"},
                  {"http://_sip.XN--BCHER-KVA.Example./%C3%A9", "http://_sip.bücher.example./é"},
                  {"http://xn--e1afmkfd.com", "http://пример.com"},
                  {"http://ü.%78n--nda", "http://ü.ö"},
                  {"http://b%C3%BCcher.example", "http://bücher.example"},
                  {"mailto:xn--tda@xn--tda?cc=a@xn--nda&x=a@xn--nda",
                   "mailto:xn--tda@ü?cc=a@ö&x=a@xn--nda"},
              });
}

BOOST_AUTO_TEST_CASE(other_labels_are_not) {
  expect_outcomes(as_iri, {
                              {"http://xn--pple-43d.Example", "http://xn--pple-43d.Example"},
                              {"http://xn--tda.xn--pple-43d", "http://ü.xn--pple-43d"},
                              {"http://%d0%b0pple.example/%C3%A9", "http://%D0%B0pple.example/é"},
                              {"http://a%EF%BC%8Fb.example", "http://a%EF%BC%8Fb.example"},
                              {"http://%ff%41.example", "http://%FFA.example"},
                              {"http://xn--a.example", "http://xn--a.example"},
                              {"http://xn--example-.org", "http://xn--example-.org"},
                              {"http://xn--tda.a!b", "http://xn--tda.a!b"},
                              {"http://1a.xn--9dbne9b", "http://1a.xn--9dbne9b"},
                              {"foo://xn--tda", "foo://xn--tda"},
                          });
  BOOST_TEST(to_iri(iri_view("http://xn--tda"), Schemes::none()).str() == "http://xn--tda");
}

BOOST_AUTO_TEST_CASE(a_host_that_was_set_converts_to_a_labels) {
  Reference link(iri_view("http://h/"));
  BOOST_TEST(link.set_host("bücher.example").has_value());
  BOOST_TEST(outcome(to_uri(link)) == "http://xn--bcher-kva.example/");
}

BOOST_AUTO_TEST_CASE(at_the_scheme_level_a_name_equals_its_a_labels) {
  const Schemes schemes;
  const Normalization how(Level::scheme, schemes);
  expect_outcomes([&](View view) { return Result<Reference>(normalize_uri(view, how)); },
                  {{"http://BÜCHER.example:80/é", "http://xn--bcher-kva.example/%C3%A9"},
                   {"http://b%c3%bccher。example", "http://xn--bcher-kva.example/"},
                   {"mailto:A@XN--TDA.example,b@Ü", "mailto:A@xn--tda.example,b@xn--tda"},
                   {"http://１２７.0.0.1/", "http://%EF%BC%91%EF%BC%92%EF%BC%97.0.0.1/"},
                   {"foo://ü", "foo://%C3%BC"}});
  expect_outcomes([&](View view) { return Result<Reference>(normalize(view, how)); },
                  {{"http://BÜCHER.example/", "http://bücher.example/"},
                   {"http://b%C3%BCcher.example/", "http://xn--bcher-kva.example/"},
                   {"http://\u0430pple.example/é", "http://xn--pple-43d.example/é"}});
  BOOST_TEST(equivalent(iri_view("http://ü/"), iri_view("http://xn--tda/"), how));
  BOOST_TEST(
      !equivalent(iri_view("http://ü/"), iri_view("http://xn--tda/"), {Level::syntax, schemes}));
}

BOOST_AUTO_TEST_CASE(no_default_ignorable_is_decoded_but_those_that_words_and_emoji_need) {
  for (char32_t c = 0x80; c <= 0xE0FFF; ++c) {
    if (!u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) continue;
    std::string character;
    utf8::append(character, c);
    const std::string uri = "s:" + percent_encode(character, Component::path);
    const bool is_needed =
        std::u32string_view(U"\u200C\u200D\uFE0E\uFE0F").find(c) != std::string::npos;
    if (to_iri(*parse(uri)).str() != (is_needed ? "s:" + character : uri)) BOOST_FAIL(uri);
  }
}

BOOST_AUTO_TEST_CASE(a_name_that_would_not_convert_back_is_not_shown) {
  const std::string label(63, 'a');
  const std::string longest = "http://xn--9ca." + label;
  BOOST_TEST(to_iri(*parse(longest)).str() == "http://é." + label);
  const std::string four_labels = label + "." + label + "." + label + "." + label;
  for (const std::string& rest : {label + "a", four_labels, std::string("xn--a-"),
                                  std::string(".a"), std::string("1a.xn--4db")}) {
    const std::string uri = "http://xn--9ca." + rest;
    BOOST_TEST(to_iri(*parse(uri)).str() == uri);
  }
}

BOOST_AUTO_TEST_SUITE_END()

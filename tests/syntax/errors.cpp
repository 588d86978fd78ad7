#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>

#include "automaton/refusal.hpp"
#include "fuzz/support/parse_laws.hpp"
#include "generated/reference_table.hpp"
#include "tests/oracle/guarded_page.hpp"
#include "tests/support/huge_text.hpp"

namespace urigram {
namespace {

std::string summary_of(const Error& error) {
  return std::string(name_of(error.code)) + " at " + std::to_string(error.offset) + " in " +
         std::string(name_of(error.component));
}

struct Refusal {
  Rule rule;
  const char* text;
  const char* summary;
  const char* words;
};

constexpr Rule any_uri = Rule::uri_reference;
constexpr Rule any_iri = Rule::iri_reference;

constexpr Refusal refusals[] = {
    {any_uri, "a b", "invalid_character at 1 in path", "write %20"},
    {any_uri, "http://a b/", "invalid_character at 8 in host", "section 3.2.2"},
    {any_uri, "http://a b@h/", "invalid_character at 8 in userinfo", "section 3.2.1"},
    {any_uri, "http://a@b@h/", "invalid_character at 10 in host", "write %40"},
    {any_uri, "/?a[]=1", "invalid_character at 3 in query", "%5B and %5D"},
    {any_uri, "#a#", "invalid_character at 2 in fragment", "write %23"},
    {any_uri, "/a\\b", "invalid_character at 2 in path", "separate segments"},
    {any_uri, "?a\\b", "invalid_character at 2 in query", "); write %5C"},
    {any_uri, "/\x1B", "invalid_character at 1 in path", "U+001B"},
    {any_uri, "//[::1]x", "invalid_character at 7 in host", "nothing more before one of #/:?"},
    {any_uri, "/100%", "invalid_escape at 5 in path", "%25"},
    {any_uri, "?%4g", "invalid_escape at 3 in query", "a hexadecimal digit (RFC 3986 section 2.1)"},
    {any_uri, "http://h:8x/", "invalid_port at 11 in port", "found \"x\" in the port"},
    {any_uri, "http://h:8x", "invalid_port at 11 in port", "section 3.2.3"},
    {any_uri, "http://u@h:8x/", "invalid_port at 12 in port", "found \"x\""},
    {any_uri, "http://h:80:80/", "invalid_port at 14 in port", "found \":\""},
    {any_uri, "http://2001:db8::7/", "unbracketed_ipv6 at 18 in host", "brackets"},
    {any_uri, "http://u@::1", "unbracketed_ipv6 at 10 in host", "brackets"},
    {any_uri, "http://fe80::7%if0/", "unbracketed_ipv6 at 15 in host", "brackets"},
    {any_uri, "http://a::b%zz@h/", "invalid_escape at 12 in userinfo", "%25"},
    {any_uri, "http://h:8 /", "invalid_port at 10 in port", "found a space"},
    {any_uri, "http://[::1]:8x/", "invalid_port at 14 in port", "found \"x\""},
    {any_uri, "http://[::1]/[", "invalid_character at 13 in path", "%5B and %5D"},
    {any_uri, "http://[fe80::7%25if0]/", "zone_identifier at 15 in host", "RFC 9844"},
    {any_uri, "//[1::2::3]", "invalid_ip_address at 8 in host", "a hexadecimal digit"},
    {any_uri, "//[::1", "invalid_ip_address at 6 in host", "the end of the input"},
    {any_uri, "/é", "non_ascii at 1 in path", "write %C3%A9"},
    {any_uri, "192.0.2.1:81/a", "colon_in_first_segment at 9 in path", "\"./\""},
    {any_uri, "git@h.example:a/b.git", "colon_in_first_segment at 13 in path", "as ssh://"},
    {any_uri, " http://h/", "invalid_scheme at 0 in scheme", "remove the space"},
    {any_uri, "a-long scheme:x", "invalid_scheme at 6 in scheme", "section 3.1"},
    {Rule::uri, "/a", "invalid_scheme at 0 in scheme", "a letter (RFC 3986 section 3.1)"},
    {Rule::uri, "example.org", "invalid_scheme at 11 in scheme", "starts with a scheme"},
    {Rule::relative_ref, "a:b", "colon_in_first_segment at 1 in path", "section 4.2"},
    {Rule::absolute_uri, "a:b#c", "invalid_character at 3 in path", "no fragment"},
    {any_iri, "/\xFF", "invalid_utf8 at 1 in path", "0xFF"},
    {any_iri, "/\xC3(", "invalid_utf8 at 2 in path", "0xC3"},
    {any_iri, "/é\xA9", "invalid_utf8 at 3 in path", "0xA9"},
    {any_iri, "/\xED\xA0\x80", "invalid_utf8 at 2 in path", "0xED"},
    {any_iri, "/\xE4\xBE", "invalid_utf8 at 3 in path", "0xE4"},
    {any_iri, "/\uE000", "invalid_character at 1 in path", "query only"},
    {any_iri, "/\uFFFE", "invalid_character at 3 in path", "U+FFFE"},
    {any_iri, "?a\xE2\x80\x8F", "bidi_formatting at 4 in query", "RFC 3987 section 4.1"},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(errors)

BOOST_AUTO_TEST_CASE(name_the_place_the_cause_and_the_cure) {
  for (const Isa isa : fuzz::available_isas()) {
    for (const Refusal& refusal : refusals) {
      const Error error = fuzz::parse_on(isa, refusal.text, refusal.rule).error();
      BOOST_TEST_INFO_SCOPE(printable(refusal.text) << ": " << error.message());
      BOOST_TEST(summary_of(error) == refusal.summary);
      BOOST_TEST(error.message().find(refusal.words) != std::string::npos);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_whole_message) {
  BOOST_TEST(parse("/?a b").error().message() ==
             "found a space in the query, where the grammar allows a letter, a digit, an escape or "
             "one of !$&'()*+,-./:;=?@_~ (RFC 3986 section 3.4); write %20");
}

BOOST_AUTO_TEST_CASE(a_message_lists_only_what_the_component_holds) {
  const auto allowed = [](std::string_view text, Rule rule = any_uri) {
    const std::string message = parse(text, rule).error().message();
    const std::size_t begin = message.find("allows ") + 7;
    return message.substr(begin, message.find(" (RFC") - begin);
  };
  const std::string common = "a letter, a digit, an escape or one of ";
  BOOST_TEST(allowed("http://a b/") == common + "!$&'()*+,-.;=_~");
  BOOST_TEST(allowed("http://u@ /") == common + "!$&'()*+,-.;=[_~");
  BOOST_TEST(allowed("http:// @h/") == common + "!$&'()*+,-.:;=_~");
  BOOST_TEST(allowed("/a b") == common + "!$&'()*+,-./:;=@_~");
  BOOST_TEST(allowed("a b") == common + "!$&'()*+,-./;=@_~");
  BOOST_TEST(allowed(":") == "a letter");
  BOOST_TEST(allowed("a b:") == "a letter, a digit or one of +-.");
  BOOST_TEST(allowed("? ", any_iri).starts_with("a letter, a digit, an escape, a ucschar, an ipr"));
  BOOST_TEST(parse("/\uFFFF", any_iri).error().message().find("(RFC 3987") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_table_works_in_constant_expressions) {
  using namespace reference_table;
  constexpr std::string_view text = "https://example.org/a?b c";
  constexpr detail::Table::Progress stop = table.advance({start_of(Rule::uri)}, text);
  static_assert(stop.offset == text.find(' ') && label_of(stop.state) == Label::query);
  static_assert(!table.accepts(stop, text) && table.accepts(stop, text.substr(0, stop.offset)));
  BOOST_TEST(parse(text, Rule::uri).error().offset == stop.offset);
}

BOOST_AUTO_TEST_CASE(any_grammar_is_worded_alike) {
  const auto words = [](const Expected& expected) {
    return refusal("1x", 1, "minor", "", expected, true).message();
  };
  const std::string start = "found \"x\" in minor, where the grammar allows ";
  BOOST_TEST(words({ByteSet("0123456789"), ByteSet("-")}) ==
             start + "a digit and, to end it, \"-\"");
  BOOST_TEST(words({ByteSet("%\t\n\r ,")}) == start + "a space, %x09-0A / %x0D or one of %,");
  BOOST_TEST(words({.may_end = true}) == start + "nothing more");
}

BOOST_AUTO_TEST_CASE(the_grammar_alone_allows_bidi_formatting) {
  BOOST_TEST(parse("/\xE2\x80\x8F", Rule::iri_reference, Bidi::allow).has_value());
  BOOST_TEST(check("\xE2\x80\x8F", Production::iquery, Bidi::allow).has_value());
  BOOST_TEST(!check("\xE2\x80\x8F", Production::iquery));
}

BOOST_AUTO_TEST_CASE(single_productions) {
  const auto refusal = [](const char* text, Production production) {
    const Status status = check(text, production);
    return status ? "valid" : summary_of(status.error());
  };
  BOOST_TEST(refusal("svn+ssh", Production::scheme) == "valid");
  BOOST_TEST(refusal("a:", Production::scheme) == "invalid_scheme at 1 in scheme");
  BOOST_TEST(refusal("u@h:1", Production::authority) == "valid");
  BOOST_TEST(refusal("h:x", Production::authority) == "invalid_port at 3 in port");
  BOOST_TEST(refusal("::1", Production::host) == "unbracketed_ipv6 at 0 in host");
  BOOST_TEST(refusal("1.2.3.04", Production::ipv4_address) == "invalid_ip_address at 7 in host");
  BOOST_TEST(refusal("::1%a", Production::ipv6_address) == "zone_identifier at 3 in host");
  BOOST_TEST(refusal("1.2.3.4%", Production::ipv4_address) == "invalid_ip_address at 7 in host");
  BOOST_TEST(refusal("a:b//", Production::path) == "valid");
  BOOST_TEST(refusal("é", Production::query) == "non_ascii at 0 in query");
  BOOST_TEST(refusal("é", Production::iquery) == "valid");
}

BOOST_AUTO_TEST_CASE(four_gibibytes_are_refused_unread, *test::needs_address_bits(64)) {
  const oracle::Pages unreadable(max_size + 1);
  const std::string_view text(unreadable.data(), max_size + 1);
  for (const Isa isa : fuzz::available_isas()) {
    BOOST_TEST(name_of(fuzz::parse_on(isa, text, Rule::iri).error().code) == "too_long");
  }
  BOOST_TEST(check(text, Production::path).error().message().find("4 GiB") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(printable_text_has_no_controls) {
  BOOST_TEST(printable("a\x1B[é\xC2\x9B\xE2\x80\x8F\xFF") == "a\\x1B[é\\u{009B}\\u{200F}\\xFF");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

// Grammars as people have them: several files, and whole RFCs.

#include "compiler/load/load.hpp"

#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "compiler/standard.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/support/files.hpp"

namespace urigram::compiler {
namespace {

using test::needs_shared;
using test::read_file;
using test::shared_path;
using Files = std::vector<GrammarText>;

bool loads_and_matches(const Files& files, const std::string& rule, std::string_view text) {
  const LoadedGrammar loaded = *load_grammar(files, rule, standard_grammar());
  return oracle::PlainMatcher(loaded.grammar).match(loaded.start, text).value().matched;
}

std::string load_error(const Files& files, const std::string& rule = "") {
  return load_grammar(files, rule, standard_grammar()).error().message();
}

constexpr std::string_view rfc_text = R"(
Network Working Group                                           A. Writer
Request for Comments: 99001                                   January 2027

1.  Examples

   A greeting may look like this, where
   charset=utf-8 is understood:

      word = "example"
      total = 1 + 2
      name := "value"

2.  Syntax

      greeting = word *( SP word )
               / "@" mailbox

Writer                       Standards Track                    [Page 1]

RFC 99001                       Greetings                   January 2027

               / "//" host
      word     = 1*( letter | "-" )
      letter   = ALPHA

         this indented example is no part of it

      mailbox  = <mailbox, see [MAIL], Section 3.4>
      host     = <host, see [URI], Section 3.2.2>
      size     = total

3.  References

   [MAIL]     Writer, A., "Mail",
              RFC 99002, 2027.

Appendix A.  Collected ABNF

      letter = ALPHA
)";

constexpr std::string_view rfc_xml = R"(<?xml version="1.0"?>
<rfc number="99002"><middle><section><section>
  <t>name = "in prose"</t>
  <sourcecode type="http-message">mailbox = "wrong"</sourcecode>
  <sourcecode type="abnf"><![CDATA[mailbox = 1*DIGIT [ ":" port ]]]></sourcecode>
  <artwork>
    <em>port</em> = &lt;port, see <xref target="GENERIC"/>&gt;
  </artwork>
</section></section></middle>
<back><references><reference anchor="GENERIC"><seriesInfo name="RFC" value="3986"/></reference>
</references></back></rfc>)";

}  // namespace

BOOST_AUTO_TEST_SUITE(load)

BOOST_AUTO_TEST_CASE(rules_are_told_from_prose_and_examples) {
  const Files files = {{"a.txt", rfc_text}, {"b.xml", rfc_xml}};
  for (const char* text : {"good day-", "@12:80", "//[::1]"}) {
    BOOST_TEST(loads_and_matches(files, "", text), text);
  }
  BOOST_TEST(!loads_and_matches(files, "", "@wrong"));

  const LoadedGrammar loaded = *load_grammar(files, "", standard_grammar());
  const std::vector<std::string> notes = {
      "a.txt: took 6 rules, and left 2 that this rule does not need",
      "a.txt: left 1 as other statements of a rule taken: word (line 10)", "b.xml: took 2 rules",
      "a.txt: the rule is greeting, which uses most others"};
  BOOST_TEST(loaded.notes == notes, boost::test_tools::per_element());
  BOOST_TEST(loaded.grammar[loaded.start].citation == "RFC 99001 section 2");
}

BOOST_AUTO_TEST_CASE(what_is_missing_matters_only_to_rules_that_need_it) {
  const Files alone = {{"a.txt", rfc_text}};
  BOOST_TEST(loads_and_matches(alone, "word", "a-b"));
  BOOST_TEST(load_error(alone).starts_with("a.txt:29:18: <mailbox, see [MAIL]"), load_error(alone));
  BOOST_TEST(load_error(alone).find("add rfc99002.txt") != std::string::npos);
  BOOST_TEST(load_error(alone, "size").starts_with("a.txt:11:17: the rule total is needed"));
  BOOST_TEST(loads_and_matches({alone[0], {"own.abnf", "mailbox = \"me\""}}, "", "@me"));
  BOOST_TEST(load_error({{"c.xml", "<rfc>\n<a></rfc>"}}).starts_with("c.xml:2:6: the XML"));
}

BOOST_AUTO_TEST_CASE(a_file_can_stand_in_for_the_prose_of_an_rfc) {
  const GrammarText rfc{"old.txt", R"(RFC #  999
    pair = name "=" port
    name = 1*<any letter
              or digit>
    port = <port, see
            [RFC3986]>)"};
  BOOST_TEST(load_error({rfc}, "pair") ==
             "old.txt:3:14: <any letter or digit> is prose; define name in a file of your own, and "
             "add it with another --grammar");
  BOOST_TEST(loads_and_matches({rfc, {"own.abnf", "name = 1*ALPHA"}}, "pair", "a=80"));
}

BOOST_AUTO_TEST_CASE(a_recursion_that_never_ends_is_named) {
  BOOST_TEST(load_error({{"g", "a = \"x\" b\nb = \"(\" b \")\""}}) ==
             "g:2:1: a matches no text, since the recursion of b never ends; give it an "
             "alternative that does not recurse");
}

BOOST_AUTO_TEST_CASE(prose_never_means_a_namesake) {
  BOOST_TEST(loads_and_matches({{"g", "Host = <host, see [URI]> \"!\""}}, "", "a.example!"));
  BOOST_TEST(load_error({{"g", "a = <b, see [RFC5322]>\nb = BIT"}}).find("rfc5322.txt") !=
             std::string::npos);
  BOOST_TEST(load_error({{"g", "a = <path, see [SIP]>"}}).find("[SIP]; add") != std::string::npos);
  BOOST_TEST(loads_and_matches({{"g", "port = <Defined in RFC 3986>"}}, "", "80"));
}

BOOST_AUTO_TEST_CASE(several_files_are_one_grammar) {
  const Files files = {{"a", "pair = key value\nkey = \"k\""}, {"b", "value = BIT\nkey =/ \"q\""}};
  BOOST_TEST(loads_and_matches(files, "", "q1"));
  BOOST_TEST(loads_and_matches({files[1], files[0]}, "pair", "k0"));
  BOOST_TEST(load_error({{"a", "x = BIT"}, {"b", "\nx = SP"}}) ==
             "a:1:1: the rule x is already defined, on line 2 of b; \"=/\" adds alternatives");
}

BOOST_AUTO_TEST_CASE(published_rfcs_load_unedited, *needs_shared()) {
  struct Case {
    std::vector<std::string> files;
    std::string rule, valid, invalid;
  };
  const Case cases[] = {
      {{"rfc2397.txt", ""}, "dataurl", "data:a/b;base64,xyz", "data:a"},
      {{"rfc3966.txt"}, "", "tel:+1-555;ext=2", "tel:1"},
      {{"rfc3986.txt"}, "", "http://[::1]/a?b", "http://a b"},
      {{"rfc3987.txt"}, "irelative-part", "é/b", "%"},
      {{"rfc5234.txt"}, "", "ab-1 = 1*%x41\r\n", "abc\r\n"},
      {{"rfc5322.txt"}, "mailbox", "A (b (c)) <a@b.c>", "a@@b"},
      {{"rfc6068.txt", "rfc5322.txt"}, "", "mailto:a@b.c?x=y", "mailto:a"},
      {{"rfc6455.txt"}, "ws-URI", "ws://a:1/b?c", "ws://a#f"},
      {{"rfc6455.txt"}, "Sec-WebSocket-Version-Server", "13, 8", "013"},
      {{"rfc6570.txt"}, "", "/a{?b,c:3}", "{a"},
      {{"rfc7405.txt"}, "", "%s\"a\"", "%x\"a\""},
      {{"rfc8089.txt"}, "", "file://h/a", "file://u@h/a"},
      {{"rfc8141.txt"}, "", "urn:ab:c?=d", "urn:a:c"},
      {{"rfc8259.txt"}, "", "{\"a\": [1, \"é\"]}", "{a}"},
      {{"rfc9110.txt"}, "Host", "example.com:80", "a b"},
      {{"rfc9110.txt"}, "Accept", "text/*;q=0.5, */*", "text"},
      {{"rfc9110.txt", "rfc5322.txt"}, "From", "a@b.c", "a"},
      {{"rfc9112.xml", "rfc9110.txt"}, "", "GET /a HTTP/1.1\r\nHost: b\r\n\r\n", "GET /a\r\n\r\n"},
  };
  for (const Case& each : cases) {
    BOOST_TEST_INFO_SCOPE(each.files[0] << " " << each.rule);
    std::vector<std::string> texts;
    for (const std::string& name : each.files) {
      texts.push_back(
          name.empty()
              ? "urlchar = pchar\ntype = ALPHA\nsubtype = ALPHA\nattribute = ALPHA\nvalue = ALPHA"
              : read_file(shared_path("specs/" + name)));
    }
    Files files;
    for (std::size_t i = 0; i < texts.size(); ++i) files.push_back({each.files[i], texts[i]});
    BOOST_TEST(loads_and_matches(files, each.rule, each.valid));
    BOOST_TEST(!loads_and_matches(files, each.rule, each.invalid));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::compiler

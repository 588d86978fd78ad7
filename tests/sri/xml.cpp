#include "tests/sri/support.hpp"

namespace urigram::test {

BOOST_AUTO_TEST_SUITE(xml_syntax)

BOOST_AUTO_TEST_CASE(the_drafts_example_in_both_directions) {
  // draft-klensin-iri-sri-00, section 5.
  const std::string uri = "http://example.com/test?sri=http://example.net/";
  const std::string document = R"(<uri>
  <sri>
    <scheme>http</scheme>
    <authority>
      <host>
        <domain>example.com</domain>
      </host>
    </authority>
    <path>/test</path>
    <query>
      <sri>
        <scheme>http</scheme>
        <authority>
          <host>
            <domain>example.net</domain>
          </host>
        </authority>
      </sri>
    </query>
  </sri>
</uri>)";
  BOOST_TEST(outcome(document, Form::uri) == uri);
  BOOST_TEST(outcome(uri, Form::sri_xml, {.indent = true}) == document);
}

BOOST_AUTO_TEST_CASE(documents_as_people_save_them) {
  check_examples(
      Form::uri,
      {
          {"\xEF\xBB\xBF\r\n<?xml version=\"1.0\"?>\r\n<!DOCTYPE uri SYSTEM \"sri.dtd\">\r\n" +
               xml("<path>\r\n b\r\n</path><!-- c --><scheme>a</scheme>") + "\r\n",
           "a:b"},
          {"<SRI xmlns='urn:example:sri'><query/></SRI>", "?"},
          {"<sri><path> a<!-- c --> <![CDATA[<b>]]>&amp;&#233;<?pi?> </path></sri>",
           "a%20%3Cb%3E&%C3%A9"},
          {xml("<path>a <literal> / </literal> b <octets> e9 </octets></path>"), "a%20%2F%20b%E9"},
          {xml("<query>u=<literal> <sri><path>/</path></sri> </literal></query>"), "?u=%2F"},
          {xml("<path>" + repeated("a", 20000) + "</path>"), repeated("a", 20000)},
      });
}

BOOST_AUTO_TEST_CASE(text_is_in_the_declared_encoding) {
  const auto path_in = [](const std::string& encoding, const std::string& path) {
    return "<?xml version='1.0' encoding='" + encoding + "'?>" + xml("<path>" + path + "</path>");
  };
  check_examples(Form::uri, {{path_in("ISO-8859-1", "\xE9"), "%C3%A9"},
                             {path_in("utf-8", "é"), "%C3%A9"},
                             {"\xEF\xBB\xBF" + path_in("ISO-8859-1", "é"), "%C3%A9"}});
  for (const char* encoding : {"utf-16", "US-ASCII", "windows-1252"}) {
    BOOST_TEST(!convert(path_in(encoding, "é"), Form::uri), encoding);
  }
  std::string wide = "\xFF\xFE";
  for (const char c : std::string("<sri>\n <prot/></sri>")) wide += {c, '\0'};
  BOOST_TEST(outcome(wide, Form::uri).starts_with("2:2: sri: \"prot\""));
}

BOOST_AUTO_TEST_CASE(text_stays_text_and_keeps_its_edges) {
  check_examples(
      Form::sri_xml,
      {
          {"%20%3Ca%3E%20&%20",
           xml("<path><literal> </literal>&lt;a&gt; &amp;<literal> </literal></path>")},
          {"%2F%20%2F",
           xml("<path><literal>/</literal><literal> </literal><literal>/</literal></path>")},
      });
}

BOOST_AUTO_TEST_CASE(errors_tell_the_place_and_what_was_expected) {
  check_examples(
      Form::uri,
      {
          {xml("\n<authority>\n <port>8x</port><host><domain/></host></authority>"),
           R"(3:2: sri.authority.port: expected digits, found "8x")"},
          {xml("<authority><prot/></authority>"),
           R"(1:22: sri.authority: "prot" is not a field here; expected user-info, host or port)"},
          {xml("<authority><host> a </host></authority>"),
           "1:29: sri.authority.host: expected only elements (domain or ip-address), found the "
           R"(text "a")"},
          {xml("<scheme>a<path/></scheme>"),
           R"(1:20: sri.scheme: "path" is not a field here; expected only text)"},
          {xml("<path><literal><sri/>a</literal></path>"),
           R"(1:32: sri.path[0].literal: expected only elements (sri), found the text "a")"},
          {xml("<path/><path/>"), "1:18: sri.path: repeated; expected each field at most once"},
          {xml("<path value='a'/>"), R"(1:11: sri.path: expected no attribute, found "value")"},
          {"<sri><path></sri>", "1:14: sri.path: expected </path>, found another end tag"},
          {"<uri><sri/>", "1:12: expected </uri>, found the end of the document"},
          {"<uri/>", "1:1: a field is missing; expected sri"},
      });
}

BOOST_AUTO_TEST_CASE(no_entity_is_declared_or_skipped) {
  for (const char* prolog : {"<!DOCTYPE sri [<!ENTITY e 'a'>]>", "<!DOCTYPE sri SYSTEM 'sri.dtd'>",
                             "<!DOCTYPE sri [<!ENTITY e SYSTEM 'e.txt'>]>", ""}) {
    const auto result = convert(std::string(prolog) + "<sri><path>&e;</path></sri>", Form::uri);
    BOOST_TEST((!result && result.error().code == ErrorCode::invalid_document), prolog);
  }
  BOOST_CHECK(!convert("<!DOCTYPE sri [<!ENTITY % unused 'a'>]><sri/>", Form::uri));
}

BOOST_AUTO_TEST_CASE(no_attribute_is_declared) {
  BOOST_TEST(outcome("<!DOCTYPE sri [<!ATTLIST sri xsi:a CDATA #IMPLIED>]><sri/>", Form::uri)
                 .ends_with("expected no attribute declaration: an SRI allows none"));
}

BOOST_AUTO_TEST_CASE(nesting_is_limited) {
  const auto nested = [](std::size_t depth) {
    return repeated("<sri><path><literal>", depth) +
           "<sri><authority><host><domain><literal/></domain></host></authority></sri>" +
           repeated("</literal></path></sri>", depth);
  };
  BOOST_CHECK(convert(nested(max_nesting), Form::uri));
  BOOST_CHECK(convert(nested(max_nesting + 1), Form::uri).error().code == ErrorCode::too_deep);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

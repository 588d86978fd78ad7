#include "tests/sri/support.hpp"

namespace urigram::test {

BOOST_AUTO_TEST_SUITE(all_forms_conversion)

BOOST_AUTO_TEST_CASE(each_form_converts_to_each) {
  const std::array<std::string, all_forms.size()> spellings = {
      "file:///%C3%A9",
      "file:///é",
      "file:///%C3%A9",
      json(R"("scheme":"file","authority":{"host":{"domain":""}},"path":"/é")"),
      xml("<scheme>file</scheme><authority><host><domain></domain></host></authority><path>/é</"
          "path>"),
      "/é",
  };
  for (std::size_t from = 0; from < all_forms.size(); ++from) {
    BOOST_CHECK(form_named(name_of(all_forms[from])) == all_forms[from]);
    for (std::size_t to = 0; to < all_forms.size(); ++to) {
      const ConvertOptions options{.from = all_forms[from], .path_style = PathStyle::posix};
      BOOST_TEST(outcome(spellings[from], all_forms[to], options) == spellings[to]);
    }
  }
}

BOOST_AUTO_TEST_CASE(only_an_sri_is_detected) {
  BOOST_CHECK(detect_form("\xEF\xBB\xBF \r\n\t{") == Form::sri_json);
  BOOST_CHECK(detect_form(" <") == Form::sri_xml);
  for (const char* text : {"", "/a", "i-http://a/"}) BOOST_CHECK(detect_form(text) == Form::iri);
  BOOST_CHECK(!convert("é", Form::iri, {.from = Form::uri}));
  BOOST_CHECK(!convert("a", Form::uri, {.from = Form::sri_xml}));
}

BOOST_AUTO_TEST_CASE(an_offset_is_only_ever_in_the_callers_text) {
  BOOST_TEST(read_identifier("a b").error().offset == 1U);
  const auto path = convert(json(R"("scheme":"file","path":["/a",{"octets":"00"}])"), Form::path);
  BOOST_CHECK(path.error().code == ErrorCode::invalid_file_path);
  BOOST_TEST(path.error().offset == 0U);
}

BOOST_AUTO_TEST_CASE(the_half_way_prefix_goes_only_when_asked) {
  BOOST_TEST(outcome("i-a:b", Form::sri_json) == json(R"("scheme":"i-a","path":"b")"));
  BOOST_TEST(outcome("i-a:b", Form::sri_json, {.from = Form::half_way}) ==
             json(R"("scheme":"a","path":"b")"));
}

BOOST_AUTO_TEST_CASE(generic_knows_no_domain_name) {
  const std::string origin = R"("scheme":"http","authority":{"host":{"domain":)";
  check_examples(Form::uri,
                 {{"http://é/", "http://%C3%A9/"},
                  {json(origin + R"("é"}},"query":[{"domain":"é"}])"), "http://%C3%A9/?%C3%A9"}},
                 {.generic = true});
  BOOST_TEST(outcome("http://xn--9ca/", Form::sri_json, {.generic = true}) ==
             json(origin + R"("xn--9ca"}})"));
}

BOOST_AUTO_TEST_CASE(the_iri_of_an_sri_keeps_a_spelling_that_would_be_lost) {
  for (const std::string uri :
       {"http://%C3%A9.example/", "mailto:a@%C3%A9.example", "mailto:a@XN--9CA"}) {
    BOOST_TEST(outcome(outcome(uri, Form::sri_json), Form::iri) == uri);
  }
}

BOOST_AUTO_TEST_CASE(nfc_on_request) {
  const std::string nested = json(R"("query":[{"sri":{"path":[{"literal":"e\u0301"}]}}])");
  check_examples(Form::uri,
                 {{"e\u0301", "%C3%A9"}, {"e%CC%81", "e%CC%81"}, {nested, "?sri=%25C3%25A9"}},
                 {.nfc = true});
  BOOST_TEST(outcome("/e\u0301", Form::uri, {.from = Form::path, .nfc = true}) == "file:///%C3%A9");
  BOOST_TEST(outcome(json(R"("path":[{"domain":"e\u0301"},{"octets":"65CC81"}])"), Form::uri,
                     {.nfc = true}) == "xn--9ca%65%CC%81");
  BOOST_TEST(outcome("e\u0301", Form::uri) == "e%CC%81");
  BOOST_CHECK(convert(nested, Form::sri_xml).error().code == ErrorCode::not_nfc);
  BOOST_TEST(*write_identifier({.path = "e\u0301"}, Form::sri_json, {.nfc = true}) ==
             json(R"("path":"é")"));
}

BOOST_AUTO_TEST_CASE(the_drafts_doubled_percent) {
  const ConvertOptions doubled{.percent = Percent::doubled};
  const std::string document = json(R"("path":"100% %41é")");
  BOOST_TEST(outcome(document, Form::uri, doubled) == "100%%%20%%41%C3%A9");
  BOOST_TEST(outcome(document, Form::iri, doubled) == "100%%%20%%41é");
  BOOST_TEST(outcome("100%%%20%%41é", Form::sri_json, doubled) == document);
  BOOST_TEST(convert("%%%%a %%", Form::sri_json, doubled).error().offset == 5U);
  BOOST_CHECK(!convert("100%%", Form::sri_json));
}

BOOST_AUTO_TEST_CASE(nfc_keeps_an_iri_valid_and_its_escapes_whole) {
  check_examples(Form::uri,
                 {{"x:%4E\u0301e\u0301%2F", "x:%4E%CC%81%C3%A9%2F"},
                  {"x://[::1]/\u1FEF?#", "x://[::1]/%60?#"}},
                 {.nfc = true});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

#include <boost/test/unit_test.hpp>
#include <random>
#include <string>
#include <urigram/fields.hpp>
#include <urigram/parse.hpp>

namespace urigram {
namespace {

/// Every match of the rule, each followed by "|".
std::string matches_of(std::string_view text, std::string_view rule, const Schemes& schemes = {}) {
  const Result<SchemeFields> fields = fields_of(*parse(text, Rule::iri), rule, schemes);
  if (!fields) return std::string(name_of(fields.error().code));
  std::string joined;
  for (const std::string_view match : fields->all(rule)) joined.append(match) += '|';
  return joined;
}

std::string content_of(std::string_view text) {
  const Result<DataContent> content = decode_data(*parse(text, Rule::iri));
  if (!content) return "refused at " + std::to_string(content.error().offset);
  return content->media_type + " " + content->bytes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scheme_fields)

BOOST_AUTO_TEST_CASE(each_built_in_profile_has_the_fields_of_its_rfc) {
  BOOST_TEST(matches_of("mailto:a@b.example,c@d?subject=x%20y&cc=e@f", "addr-spec") ==
             "a@b.example|c@d|");
  BOOST_TEST(matches_of("mailto:?subject=x%20y&cc=e@f", "hfvalue") == "x%20y|e@f|");
  BOOST_TEST(matches_of("data:text/plain;a=b;base64,SGk=", "mediatype") == "text/plain;a=b|");
  BOOST_TEST(matches_of("data:;a=%22x;y=z%22,", "value") == "%22x;y=z%22|");
  BOOST_TEST(matches_of("data:;a=%22x%22;b=%22y%5C%22;%22,", "value") == "%22x%22|%22y%5C%22;%22|");
  BOOST_TEST(matches_of("urn:isbn:0-1:2", "nid") == "isbn|");
  BOOST_TEST(matches_of("urn:isbn:0-1:2", "NSS") == "0-1:2|");
  BOOST_TEST(matches_of("tel:7042;phone-context=example.com", "descriptor") == "example.com|");
  BOOST_TEST(matches_of("http://h:8/", "port") == "8|");
  BOOST_TEST(matches_of("urn:ab:c", "to") == "");
}

BOOST_AUTO_TEST_CASE(a_field_ends_where_its_rfc_says_so_in_prose) {
  BOOST_TEST(matches_of("urn:ab:c?+r?x?=q?=z", "r-component") == "r?x|");
  BOOST_TEST(matches_of("urn:ab:c?+r?x?=q?=z", "q-component") == "q?=z|");
  BOOST_TEST(matches_of("urn:ab:c?+r?=", "r-component") == "r?=|");
  BOOST_TEST(matches_of("tel:+1;isub=9;ext=2;a=b", "isdn-subaddress") == ";isub=9|");
  BOOST_TEST(matches_of("tel:+1;isub=9;ext=2;a=b", "extension") == ";ext=2|");
  BOOST_TEST(matches_of("tel:+1;isub=9;ext=2;a=b", "parameter") == ";a=b|");
}

BOOST_AUTO_TEST_CASE(a_field_is_as_it_was_written) {
  BOOST_TEST(matches_of("mailto:josé@bücher.example,%61@b", "local-part") == "josé|%61|");
  BOOST_TEST(matches_of("mailto:josé@bücher.example,%61@b", "domain") == "bücher.example|b|");
  BOOST_TEST(matches_of("tel:1;phone-context=b%C3%BCcher.example", "domainname") ==
             "b%C3%BCcher.example|");
}

BOOST_AUTO_TEST_CASE(an_identifier_that_breaks_its_profile_has_none) {
  BOOST_TEST(matches_of("urn:x", "nid") == "scheme_violation");
  BOOST_TEST(matches_of("foo:x", "nid") == "unknown_scheme");
}

BOOST_AUTO_TEST_CASE(the_names_in_a_users_profile_outlive_its_set) {
  const SchemeFields fields = [] {
    Schemes schemes;
    BOOST_TEST_REQUIRE(schemes
                           .add("scheme-name = \"geo\"\nscheme-part = lat \",\" lon *flag\n"
                                "lat = 1*DIGIT\nlon = 1*DIGIT\nflag = \"n\" / \"s\"\n")
                           .has_value());
    BOOST_TEST(matches_of("geo:1,2ns", "flag", schemes) == "n|s|");
    BOOST_TEST((is_field_name("LAT", schemes) && !is_field_name("lat")));
    return *fields_of(*parse("geo:48,16n"), schemes);
  }();
  std::string listed;
  for (const SchemeField& field : fields) listed.append(field.rule).append("=").append(field.text);
  BOOST_TEST(listed == "lat=48lon=16");
  BOOST_TEST(fields.get("LON").value() == "16");
}

BOOST_AUTO_TEST_CASE(whatever_passes_the_check_has_fields_that_cover_it) {
  constexpr std::string_view starts[] = {"mailto:a@b", "tel:+1", "urn:ab:c", "data:a/b;c=d"};
  constexpr std::string_view pieces[] = {"a",  "1",   "%41", "é",  "%c3%a9", ",",
                                         ";",  "=",   "?",   "?=", "#",      ".",
                                         "@b", "%22", "&",   "/",  "%2f",    ";ext=1"};
  std::mt19937 random(1);
  int accepted = 0;
  for (int i = 0; i < 5000; ++i) {
    std::string text(starts[i % 4]);
    for (auto count = random() % 6; count > 0; --count)
      text += pieces[random() % std::size(pieces)];
    const Result<View> view = parse(text, Rule::iri);
    if (!view || !check_scheme(*view)) continue;
    ++accepted;
    if (matches_of(text, "scheme-part") != text.substr(text.find(':') + 1) + "|") BOOST_FAIL(text);
  }
  BOOST_TEST(accepted > 1000);
}

BOOST_AUTO_TEST_CASE(data_passes_the_check_exactly_if_it_can_be_decoded) {
  for (const auto& [text, is_valid] : {std::pair{"data:;base64,!!", false},
                                       {"data:;B%61se64,Zm9vY", false},
                                       {"data:;base64,Zm9v%0AYg==#!!", true},
                                       {"data:;a=%3Bbase64,!!", true},
                                       {"data:,;base64,!!", true}}) {
    BOOST_TEST(check_scheme(*parse(text)).has_value() == is_valid, text);
    BOOST_TEST(decode_data(*parse(text)).has_value() == is_valid, text);
  }
}

BOOST_AUTO_TEST_CASE(millions_of_fields_are_refused) {
  std::string text = "mailto:a@b";
  for (int i = 0; i < 1'100'000; ++i) text += ",a@b";
  BOOST_TEST(name_of(fields_of(*parse(text)).error().code) == "too_long");
}

BOOST_AUTO_TEST_CASE(data_is_decoded) {
  BOOST_TEST(content_of("data:,A%20b?c#d") == "text/plain;charset=US-ASCII A b?c");
  BOOST_TEST(content_of("data:;charset=utf-8,é") == "text/plain;charset=utf-8 é");
  // RFC 4648 section 10.
  BOOST_TEST(content_of("data:a/b;base64,") == "a/b ");
  BOOST_TEST(content_of("data:a/b;base64,Zg==") == "a/b f");
  BOOST_TEST(content_of("data:a/b;base64,Zm9vYmE=") == "a/b fooba");
  BOOST_TEST(content_of("DATA:a/b;BASE64,Zm9vYmFy#x") == "a/b foobar");
  BOOST_TEST(content_of("data:a/b;base64,Z%0D%0Am%39vYg%3D") == "a/b foob");
  BOOST_TEST(content_of("data:a/b;base64,+/8") == "a/b \xFB\xFF");
  BOOST_TEST(content_of("data:;base64,Zm9v-mFy") == "refused at 17");
  BOOST_TEST(content_of("data:;base64,Zg==Zg==") == "refused at 17");
  BOOST_TEST(content_of("data:;base64,Zg===") == "refused at 17");
  BOOST_TEST(content_of("data:;base64,Zm9vY") == "refused at 18");
  BOOST_TEST(content_of("data:a") == "refused at 6");
  BOOST_TEST(content_of("urn:ab:c,") == "refused at 0");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

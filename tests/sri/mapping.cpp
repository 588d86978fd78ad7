#include "tests/sri/support.hpp"

namespace urigram::test {
namespace {

/// Each input is a URI and each expectation the members of its SRI, and they convert both ways.
void check_both_ways(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    BOOST_TEST(outcome(example.input, Form::sri_json) == json(example.expected));
    BOOST_TEST(outcome(json(example.expected), Form::uri) == example.input);
  }
}

std::string host(const std::string& domain) {
  return R"("authority":{"host":{"domain":)" + domain + "}}";
}

std::string nested_at(const std::string& domain) {
  return R"({"sri":{"scheme":"http",)" + host('"' + domain + '"') + "}}";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(mapping)

BOOST_AUTO_TEST_CASE(escapes_become_characters_literals_or_octets) {
  check_both_ways({
      {"", ""},
      {"a%2F%2Fb%3F%23%20%22%5C", R"("path":["a",{"literal":"//"},"b?# \"\\"])"},
      {"%00%0A%7F%C2%85%E2%80%AE%EE%80%80", R"("path":[{"octets":"000A7FC285E280AEEE8080"}])"},
      {"%C3%C3%A9%ED%A0%80", R"("path":[{"octets":"C3"},"é",{"octets":"EDA080"}])"},
      {"%C3%A9/e%CC%81%2F%C3%A9",
       R"("path":[{"octets":"C3A9"},"/e",{"octets":"CC81"},{"literal":"/"},"é"])"},
      {"#%3F%23", R"("fragment":[{"literal":"?"},"#"])"},
  });
  check_examples(Form::sri_json, {{"%41%7e%2f", json(R"("path":["A~",{"literal":"/"}])")}});
}

BOOST_AUTO_TEST_CASE(authorities) {
  check_both_ways({
      {"//a%40%3A@[v1.x]:65535/", R"("authority":{"user-info":["a@",{"literal":":"}],)"
                                  R"("host":{"ip-address":"v1.x"},"port":65535})"},
      {"//@:65536/", R"("authority":{"user-info":"","host":{"domain":""},"port":"65536"})"},
      {"//1.2.3.04/", host(R"("1.2.3.04")")},
      {"//a%20%21b!%FF/", host(R"(["a",{"literal":" !"},"b!",{"octets":"FF"}])")},
      {"foo://xn--bcher-kva/", R"("scheme":"foo",)" + host(R"("xn--bcher-kva")")},
      {"http://xn--pple-43d/", R"("scheme":"http",)" + host(R"("xn--pple-43d")")},
  });
  check_examples(Form::uri,
                 {{json(R"("scheme":"foo",)" + host(R"("bücher")")), "foo://xn--bcher-kva/"},
                  {json(host(R"(["é/",{"literal":"x"}])")), "//%C3%A9%2Fx/"}});
}

BOOST_AUTO_TEST_CASE(a_parameter_nests_only_if_it_writes_back) {
  check_both_ways({
      {"?sri=http://a/&b", R"("query":[)" + nested_at("a") + R"(,"&b"])"},
      {"?x&sri=http://a/", R"("query":["x&sri=",)" + nested_at("a") + "]"},
      {"?sri=http%3A%2F%2Fa%2F", R"("query":["sri=",{"literal":)" + nested_at("a") + "}]"},
      {"?u=http://xn--bcher-kva/", R"("query":["u=",)" + nested_at("bücher") + "]"},
      {"?u=http://XN--bcher-kva/", R"("query":"u=http://XN--bcher-kva/")"},
      {"?u=http://a/b+c", R"("query":"u=http://a/b+c")"},
      {"?u=http://a/%20", R"("query":"u=http://a/ ")"},
      {"?u=http://a/%252f", R"("query":"u=http://a/%2f")"},
      {"?u=http%3A%2F%2Fa/", R"("query":["u=http",{"literal":"://"},"a/"])"},
      {"?http://a/&u=//a/&v=a:b", R"("query":"http://a/&u=//a/&v=a:b")"},
  });
}

BOOST_AUTO_TEST_CASE(text_stays_in_its_field) {
  check_examples(
      Form::uri,
      {
          {json(R"("scheme":"a","path":"//b")"), "a:/.//b"},
          {json(R"("path":[{"sri":{"scheme":"a","query":"b"}}])"), "./a:%3Fb"},
          {json(R"("query":[{"sri":{"query":"a&b+ ","fragment":""}}])"), "?sri=?a%26b%2B%2520%23"},
          {json(R"("query":["d=",{"domain":"a&b"}])"), "?d=a%26b"},
          {json(R"("authority":{"user-info":"a/@","host":{"domain":"h"}})"), "//a%2F%40@h/"},
      });
}

BOOST_AUTO_TEST_CASE(an_sri_keeps_its_parts_in_the_other_syntax) {
  check_examples(Form::sri_xml,
                 {{json(R"("path":["a","\u0000",{"domain":"bücher"},{"literal":"/\n"}])"),
                   xml("<path>a<octets>00</octets><domain>bücher</domain>"
                       "<literal>/</literal><octets>0A</octets></path>")},
                  {json(host(R"("b\u00ADücher")")),
                   xml("<authority><host><domain>xn--bcher-kva</domain></host></authority>")}});
}

BOOST_AUTO_TEST_CASE(a_uri_that_nests_thousands_stops_at_the_limit) {
  const std::string uri = repeated("http://a/?u=", 5000);
  const Identifier root = *read_identifier(uri);
  std::size_t depth = 0;
  for (const Identifier* id = &root; !id->query->plain(); id = (*id->query)[1].identifier())
    ++depth;
  BOOST_TEST(depth == max_nesting);
  BOOST_TEST(outcome(outcome(uri, Form::sri_xml), Form::uri) == uri);
}

BOOST_AUTO_TEST_CASE(the_number_of_nested_identifiers_is_limited) {
  Identifier root = *read_identifier('?' + repeated("=a://&", max_nested_identifiers + 1));
  BOOST_TEST(root.query->size() == 2 * max_nested_identifiers + 1);
  BOOST_TEST(root.query->end()[-1].text() == "&=a://&");
  BOOST_CHECK(write_identifier(root, Form::uri));

  const std::string too_many = "more than 250000 identifiers are nested";
  root.query->append(Part::nested({}));
  BOOST_TEST(write_identifier(root, Form::uri).error().message().ends_with(too_many));
  const std::string parts = repeated("<sri/>", max_nested_identifiers + 1);
  BOOST_TEST(outcome(xml("<path>" + parts + "</path>"), Form::uri).ends_with(too_many));
}

BOOST_AUTO_TEST_CASE(each_level_escapes_those_within_it_again) {
  const auto nested = [](const std::string& path) {
    return repeated(R"({"sri":{"path":[)", max_nesting) + json(R"("path":")" + path + '"') +
           repeated("]}}", max_nesting);
  };
  const std::string sign = '%' + repeated("25", max_nesting);
  BOOST_TEST(outcome(nested("a%é"), Form::uri) == 'a' + sign + "25" + sign + "C3" + sign + "A9");
  BOOST_TEST(outcome(nested(std::string(2'100'000, '%')), Form::uri) ==
             "1:2: sri: a URI with nested identifiers may be at most 128 MiB");
  BOOST_TEST(outcome(json(host(R"("")") + R"(,"path":[{"sri":{"path":" "}}])"), Form::uri)
                 .ends_with(R"(found "%2520")"));
}

BOOST_AUTO_TEST_CASE(data_is_never_a_dot_segment) {
  for (const std::string parts :
       {R"("/a/",{"literal":".."},"/b")", R"({"literal":"."})", R"("/.",{"literal":"."})",
        R"({"literal":"."},{"literal":"."},"/")", R"("/",{"octets":"2E2E"})",
        R"("/",{"literal":{"sri":{"path":".."}}})"}) {
    BOOST_TEST(outcome(json("\"path\":[" + parts + "]"), Form::uri).ends_with("makes data"), parts);
  }
  check_examples(Form::uri, {{json(R"("path":["/a",{"literal":".."}])"), "/a.."},
                             {json(R"("path":["/",{"literal":".."},"./../"])"), "/.../../"},
                             {json(R"("query":[{"literal":".."}])"), "?.."}});
}

BOOST_AUTO_TEST_CASE(an_escaped_name_does_not_become_an_ip_address) {
  for (const std::string uri : {"http://%31%32%37.0.0.1/", "//127%2E0.0.%31"}) {
    for (const Form form : {Form::sri_json, Form::sri_xml}) {
      BOOST_TEST(outcome(outcome(uri, form), Form::uri) == uri);
      BOOST_TEST(outcome(outcome(uri, form), Form::iri) == uri);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

#include <filesystem>

#include "tests/sri/support.hpp"
#include "tests/support/files.hpp"

namespace urigram::test {
namespace {

std::string with_port(const std::string& port) {
  return json(R"("authority":{"host":{"domain":"h"},"port":)" + port + "}");
}

/// In the way that takes the most room on the parser's stack.
std::string nested_json(std::size_t depth) {
  const std::string level = R"({"path":"","query":["a",{"octets":null,"literal":{"sri":)";
  return R"({"sri":)" + repeated(level, depth) +
         R"({"authority":{"host":{"domain":[{"literal":"a"}]}}})" + repeated("}}]}", depth) + "}";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(json_syntax)

BOOST_AUTO_TEST_CASE(documents_as_people_save_them) {
  check_examples(
      Form::uri,
      {
          {"\xEF\xBB\xBF\r\n{ \"sri\"\r\n\t: { \"path\" : \"b\" ,\r\n\"scheme\":\"a\" } }\r\n",
           "a:b"},
          {R"({"\u0073ri":{"p\u0061th" :"\/\u00e9\uD83D\uDE00\b\f\n\r\t\"\\"}})",
           "/%C3%A9%F0%9F%98%80%08%0C%0A%0D%09%22%5C"},
          {json(R"("scheme":null,"authority":null,"path":null,"query":[],"fragment":null)"), "?"},
          {json(
               R"("authority":{"host":{"domain":null,"ip-address":"::1"},"port":null},"path":null)"),
           "//[::1]/"},
          {json(R"("path":[{"literal":null,"octets":"e9"}])"), "%E9"},
      });
}

BOOST_AUTO_TEST_CASE(a_port_is_any_whole_number) {
  for (const char* port : {"80", "80.0", "8e1", "8E+1", "0.080e3", "800e-1", R"("80")"}) {
    BOOST_TEST(outcome(with_port(port), Form::uri) == "//h:80/");
  }
  BOOST_TEST(outcome(with_port("0.0"), Form::uri) == "//h:0/");
  BOOST_TEST(outcome(with_port("18446744073709551696"), Form::uri) == "//h:18446744073709551696/");
  for (const char* port : {"-1", "80.5", "80.00000000000000000001", "1e99", "1e99999999999", "080",
                           "+80", "80.", ".8", "0x50", R"(" 80")"}) {
    BOOST_TEST(!convert(with_port(port), Form::uri), port);
  }
}

BOOST_AUTO_TEST_CASE(a_syntax_error_tells_the_place_and_what_was_expected) {
  check_examples(
      Form::uri,
      {
          {with_port("true"),
           R"(1:51: sri.authority.port: expected a string or a number, found "true")"},
          {json(R"("path":["é",1])"), "1:21: sri.path: expected a string or '{', found a number"},
          {json(R"("path":"a" "query":"b")"), "1:20: sri: expected ',' or '}', found a key"},
          {json(R"("authority":{"port":1,})"),
           "1:30: sri.authority: expected a quoted key (user-info, host or port) with its ':', "
           "found a ',' with nothing after it"},
          {"{\r\n\"sri\":\r{\n\"path\":\"a\nb\"}}",
           "4:10: sri.path: expected '\"' to end the string, found the end of the line"},
          {json(R"("path":"\uD800a")"),
           "1:17: sri.path: expected a character, found half a surrogate pair"},
          {json("\"path\":\"\xED\xA0\x80\""), "1:17: sri.path: expected UTF-8, found other bytes"},
          {json("\"path\":[\"\xC3\",\"\xA9\"]"),
           "1:18: sri.path: expected UTF-8, found other bytes"},
          {json("\"query\":\"\xC3\",\"x\":1"),
           "1:18: sri.query: expected UTF-8, found other bytes"},
          {R"({"sri":{})", "1:10: expected '}', found the end of the document"},
          {json("") + '\0', R"(1:11: expected the end of the document, found "\x00")"},
      });
}

BOOST_AUTO_TEST_CASE(a_bad_byte_is_placed_in_any_field_under_any_options) {
  // The byte goes in place of the `@`.
  const std::string members[] = {
      R"("scheme":"a@")",
      R"("authority":{"host":{"domain":"a@"}})",
      R"("authority":{"port":1,"host":{"domain":"a@"}})",
      R"("authority":{"host":{"domain":[{"literal":"@"}]}})",
      R"("authority":{"host":{"ip-address":"v1.@"}})",
      R"("authority":{"host":{"domain":"h"},"user-info":"@"})",
      R"("authority":{"host":{"domain":"h"},"port":"@"})",
      R"("path":"@")",
      R"("query":"@")",
      R"("fragment":"@")",
      R"("path":["@"])",
      R"("path":[{"literal":"@"}])",
      R"("path":[{"octets":"@"}])",
      R"("query":[{"domain":"a@"}])",
      R"("query":[{"sri":{"path":"@"}}])",
  };
  const std::pair<char, const char*> faults[] = {
      {'\xC3', "expected UTF-8, found other bytes"},
      {'\x01', "expected a \\u escape, found a control character"},
  };
  const ConvertOptions all_options[] = {{}, {.generic = true}, {.nfc = true}};
  for (const std::string& member : members) {
    std::string document = json(member);
    const std::size_t offset = document.find('@');
    for (const auto& [byte, cause] : faults) {
      document[offset] = byte;
      for (const ConvertOptions& options : all_options) {
        for (const Form to : all_forms) {
          const std::string error = outcome(document, to, options);
          BOOST_TEST(error.starts_with("1:" + std::to_string(offset + 1) + ": sri."), error);
          BOOST_TEST(error.ends_with(cause), error);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_misplaced_field_is_told_the_allowed_ones) {
  check_examples(
      Form::uri,
      {
          {json(R"("authority":{"prot":1})"),
           R"(1:22: sri.authority: "prot" is not a field here; expected user-info, host or port)"},
          {R"({"scheme":"a"})", R"(1:2: "scheme" is not a field here; expected sri)"},
          {json(R"("fragment":[{"sri":{}}])"),
           R"(1:22: sri.fragment[0]: "sri" is not a field here; expected literal or octets)"},
          {json(R"("path":null,"path":"a")"),
           "1:21: sri.path: repeated; expected each field at most once"},
          {json(R"("authority":{"host":{"domain":"a","ip-address":"::"}})"),
           "1:43: sri.authority.host.ip-address: expected only one of domain or ip-address"},
          {json(R"("authority":{"port":1})"),
           "1:9: sri.authority: a field is missing; expected host"},
          {R"({"sri":null})", "1:1: a field is missing; expected sri"},
      });
}

BOOST_AUTO_TEST_CASE(a_bad_value_is_placed_as_the_document_counts_parts) {
  check_examples(
      Form::uri,
      {
          {json(R"("query":["","a",{"literal":" "},{"sri":{)"
                "\n"
                R"( "scheme":""}}])"),
           "2:2: sri.query[3].sri.scheme: expected a letter, then letters, digits, '+', '-' or "
           R"('.', found "")"},
          {json(R"("path":["a","b",{"domain":"a/b"}])"),
           R"(1:25: sri.path[2]: expected a domain name, found "a/b", which holds "/")"},
          {json(R"("authority": {"host": { "domain": "a b"} })"),
           R"(1:33: sri.authority.host.domain: expected a domain name, found "a b", which holds " ")"},
          {json(R"("path":[{"octets":"E"}])"),
           R"(1:18: sri.path[0].octets: expected pairs of hexadecimal digits, found "E")"},
          {json(R"("path":"x","authority":{"host":{"domain":""}})"),
           "1:9: sri.path: expected a path that starts with '/', since there is an authority, "
           R"(found "x")"},
      });
  const ConvertError error = convert(json(R"("path":["e","\u0301"])"), Form::uri).error();
  BOOST_CHECK(error.code == ErrorCode::not_nfc && error.component == Component::path);
  BOOST_TEST(error.field == "sri.path");
  BOOST_TEST(error.offset == 8U);
}

BOOST_AUTO_TEST_CASE(limits) {
  BOOST_CHECK(convert(nested_json(max_nesting), Form::uri));
  for (const std::size_t depth : {max_nesting + 1, std::size_t{10000}}) {
    const ConvertError error = convert(nested_json(depth), Form::uri).error();
    BOOST_CHECK(error.code == ErrorCode::too_deep && error.message().ends_with("32 deep"));
  }
  std::string padded = json("");
  padded.resize(max_document_size, ' ');
  BOOST_CHECK(convert(padded, Form::uri));
  padded += ' ';
  BOOST_CHECK(convert(padded, Form::uri).error().code == ErrorCode::too_long);
}

BOOST_AUTO_TEST_CASE(indented_output) {
  BOOST_TEST(outcome("a%2F?", Form::sri_json, {.indent = true}) == R"({
  "sri": {
    "path": [
      "a",
      {
        "literal": "/"
      }
    ],
    "query": ""
  }
})");
  BOOST_TEST(outcome("", Form::sri_json, {.indent = true}) == "{\n  \"sri\": {}\n}");
}

BOOST_AUTO_TEST_CASE(the_strings_of_json_test_suite, *needs_shared()) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(shared_path("suites/json"))) {
    const std::string name = file.path().filename();
    const bool accepted =
        convert(json("\"path\":" + read_file(file.path())), Form::uri).has_value();
    BOOST_TEST(accepted == name.starts_with("y_"), name);
    ++count;
  }
  BOOST_TEST(count > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

#include <boost/test/unit_test.hpp>
#include <random>
#include <urigram/testing/protocol.hpp>

#include "protocol/choices.hpp"
#include "tests/protocol/laws.hpp"
#include "tests/support/files.hpp"

namespace urigram::testing {
namespace {

using namespace std::string_literals;

template <class Message>
std::string line_of(const Message& message) {
  std::string line;
  write_line(message, line);
  return line;
}

template <class Message>
std::string refusal_of(const Result<Message>& result) {
  return result ? "accepted" : result.error().message();
}

std::string reply_to(std::string_view request) { return line_of(answer(*read_request(request))); }

bool accepts(std::string_view vector, std::string_view answer) {
  return matches(*read_vector(vector), *read_answer(answer));
}

}  // namespace

BOOST_AUTO_TEST_CASE(absent_and_empty_components_differ) {
  BOOST_TEST(reply_to(R"({"op":"parse","rule":"URI","input":"http://[::1]:/a?","new":[{}]})") ==
             R"({"ok":true,"scheme":"http","userinfo":null,"host":"[::1]","port":"","path":"/a",)"
             R"("query":"","fragment":null})"
             "\n");
}

BOOST_AUTO_TEST_CASE(bytes_that_are_not_utf8_travel_in_hex) {
  BOOST_TEST(line_of(Request{.input = "a\xFF"}) == "{\"op\":\"parse\",\"input_hex\":\"61FF\"}\n");
  BOOST_TEST(read_request(R"({"op":"parse","input_hex":"00fF"})")->input == "\0\xFF"s);
  BOOST_TEST(reply_to(R"({"op":"decode","input":"%E9"})") ==
             "{\"ok\":true,\"output_hex\":\"E9\"}\n");
}

BOOST_AUTO_TEST_CASE(what_could_split_a_line_is_escaped) {
  BOOST_TEST(line_of(Answer{.ok = true, .output = "é"s}) == "{\"ok\":true,\"output\":\"é\"}\n");
  BOOST_TEST(line_of(Answer{.ok = true, .output = "\u2028\u0085\x7F\n\0"s}) ==
             R"({"ok":true,"output":"\u2028\u0085\u007F\n\u0000"})"
             "\n");
  BOOST_TEST(line_of(Answer{.ok = true, .output = "é\"\\\uFEFF\b\f\r\t"s}) ==
             R"({"ok":true,"output":"é\"\\\uFEFF\b\f\r\t"})"
             "\n");
}

BOOST_AUTO_TEST_CASE(every_byte_is_seen_at_every_place) {
  for (unsigned byte = 0; byte < 256; ++byte) {
    const bool stands = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    for (std::size_t size = 1; size <= 25; ++size) {
      for (std::size_t at = 0; at < size; ++at) {
        Request request{.input = std::string(size, at % 2 == 0 ? ' ' : '~')};
        request.input[at] = static_cast<char>(byte);
        const std::string line = line_of(request);
        BOOST_REQUIRE(stands == line.ends_with(":\"" + request.input + "\"}\n"));
        BOOST_REQUIRE(read_request(line)->input == request.input);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(text_of_any_length_survives) {
  for (std::size_t size = 0; size < 4200; ++size) {
    const std::string text(size, 'a');
    BOOST_REQUIRE(test::survives_the_wire(Request{.op = Op::resolve, .input = text, .base = text},
                                          read_request));
  }
}

BOOST_AUTO_TEST_CASE(a_greeting_keeps_what_is_known) {
  BOOST_TEST(test::survives_the_wire(greeting(), read_greeting));
  BOOST_TEST(test::survives_the_wire(
      Greeting{.name = "a", .levels{"syntax"}, .forms{"uri"}, .standard = "WHATWG", .loses{"x"}},
      read_greeting));
  const auto later = read_greeting(R"({"protocol":1,"name":"a","ops":["new","resolve"]})");
  BOOST_TEST((later->ops == std::vector{Op::resolve}));
  BOOST_TEST(refusal_of(read_greeting(R"({"protocol":1,"name":"a","ops":[],"limits":null})")) ==
             "accepted");
}

BOOST_AUTO_TEST_CASE(a_bad_line_is_told_what_to_correct) {
  BOOST_TEST(refusal_of(read_greeting(R"({"protocol":2})")) == R"("protocol" must be 1)");
  BOOST_TEST(refusal_of(read_greeting(R"({"protocol":1,"name":"a","ops":[1]})")) ==
             R"("ops" must be an array of strings)");
  BOOST_TEST(refusal_of(read_answer("[]")) == "not a JSON object");
  BOOST_TEST(refusal_of(read_answer("{}")) == R"("ok" is missing)");
  BOOST_TEST(refusal_of(read_answer(R"({"ok":1})")) == R"("ok" must be true or false)");
  BOOST_TEST(refusal_of(read_answer(R"({"ok":true,"port":80})")) == R"("port" must be a string)");
  BOOST_TEST(refusal_of(read_answer(R"({"ok":false,"offset":-1})")).starts_with(R"("offset")"));
  BOOST_TEST(refusal_of(read_answer("{\"ok\":true}\0x"s)).starts_with("not JSON"));
  BOOST_TEST(refusal_of(read_answer("{\"error\":\"\xFF\"}")).starts_with("not JSON at byte 10"));
  BOOST_TEST(refusal_of(read_request(R"({"op":"x"})")) == R"("op" names no operation: x)");
  BOOST_TEST(refusal_of(read_request(R"({"op":"resolve","input":""})")) == R"("base" is missing)");
  BOOST_TEST(refusal_of(read_request(R"({"op":"set","input":"","component":"host"})")) ==
             R"("value" is missing)");
  BOOST_TEST(refusal_of(read_request(R"({"op":"parse","input_hex":"6"})"))
                 .starts_with(R"("input_hex" must be)"));
  BOOST_TEST(refusal_of(read_vector(R"({"op":"parse","input":""})")) == R"("expect" is missing)");
}

BOOST_AUTO_TEST_CASE(a_capture_is_read_once_however_it_is_written) {
  const std::vector<Capture> expected{{"b", "x"}, {"a", "\xFF"}, {"c", std::nullopt}};
  const auto answer =
      read_answer(R"({"ok":true,"captures":{"b":"x","a":null,"c":null,"a_hex":"ff","b":"y"}})");
  BOOST_TEST((answer->captures == expected));
}

BOOST_AUTO_TEST_CASE(only_a_low_surrogate_may_stand_alone) {
  const auto input = [](const std::string& escaped) {
    const Result<Request> request = read_request(R"({"op":"parse","input":")" + escaped + "\"}");
    return request ? request->input : "refused";
  };
  BOOST_TEST(input(R"(a\udc00\uDFFFb)") ==
             "a\xED\xB0\x80\xED\xBF\xBF"
             "b");
  BOOST_TEST(input(R"(\udc80\ud83d\ude00\\udc80)") == "\xED\xB2\x80\U0001F600\\udc80");
  BOOST_TEST(input(R"(\ud800)") == "refused");
  BOOST_TEST(input(R"(\udc00\ud800a)") == "refused");
}

BOOST_AUTO_TEST_CASE(the_first_of_two_equal_keys_counts) {
  BOOST_TEST(read_request(R"({"x":{"input":"c"},"op":"parse","input":"a","input":"b"})")->input ==
             "a");
}

BOOST_AUTO_TEST_CASE(nesting_is_limited) {
  const auto answer_of_depth = [](std::size_t depth) {
    const std::string arrays = std::string(depth - 1, '[') + std::string(depth - 1, ']');
    return refusal_of(
        read_answer(R"({"ok":true,"a":{},"b":)" + arrays + R"(,"c":)" + arrays + "}"));
  };
  BOOST_TEST(answer_of_depth(500) == "accepted");
  BOOST_TEST(answer_of_depth(501) == "arrays and objects are nested more than 500 deep");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_key_at_fault) {
  BOOST_TEST(answer({.rule = "url"}).error == R"("rule" cannot be 'url')");
  BOOST_TEST(answer({.op = Op::convert}).error == R"("to" cannot be '')");
  BOOST_TEST(answer({.op = Op::resolve, .base = "a b"}).error.starts_with("base: "));
  BOOST_TEST(answer({.op = Op::equal, .other = "a b"}).error.starts_with("other: "));
  BOOST_TEST(answer({.op = Op::set, .component = "port", .value = "x"}).error.starts_with("value"));
  BOOST_TEST(answer({.op = Op::convert, .input = "{\n]", .to = "uri"}).error.starts_with("line 2"));
  BOOST_TEST(line_of(expectation({.input = "a b"})) == "{\"ok\":false,\"offset\":1}\n");
}

BOOST_AUTO_TEST_CASE(only_the_expected_keys_must_match) {
  const auto host = R"({"op":"parse","input":"a","expect":{"ok":true,"host":null}})";
  BOOST_TEST(accepts(host, R"({"ok":true,"host":null,"path":"b"})"));
  BOOST_TEST(!accepts(host, R"({"ok":true,"host":""})"));
  BOOST_TEST(!accepts(host, R"({"ok":false,"host":null})"));
  const auto offset = R"({"op":"parse","input":"a b","expect":{"ok":false,"offset":1}})";
  BOOST_TEST(accepts(offset, R"({"ok":false})"));
  BOOST_TEST(!accepts(offset, R"({"ok":false,"offset":2})"));
}

BOOST_AUTO_TEST_CASE(outputs_match_by_meaning) {
  const auto relative =
      R"({"op":"relativize","base":"a:/b/c","input":"a:/b/d","expect":{"ok":true,"output":"d"}})";
  BOOST_TEST(accepts(relative, R"({"ok":true,"output":"/b/d"})"));
  BOOST_TEST(!accepts(relative, R"({"ok":true,"output":"/d"})"));
  const auto json = R"({"op":"convert","to":"sri-json","input":"",)"
                    R"("expect":{"ok":true,"output":"{\"a\":1,\"b\":2}"}})";
  BOOST_TEST(accepts(json, R"({"ok":true,"output":"{ \"b\":2, \"a\":1 }"})"));
  BOOST_TEST(!accepts(json, R"({"ok":true,"output":"{\"a\":1}"})"));
  const std::string deep = std::string(100, '[') + std::string(100, ']');
  BOOST_TEST(matches(
      {.request = {.op = Op::convert, .to = "sri-json"}, .expect = {.ok = true, .output = deep}},
      {.ok = true, .output = deep + ' '}));
}

BOOST_AUTO_TEST_CASE(dots_after_a_long_segment_take_linear_time) {
  const std::string segment = '/' + std::string(2'000'000, 'a');
  std::string path = segment;
  for (int i = 0; i < 1'000'000; ++i) path += "/.";
  BOOST_TEST((without_dot_segments(path) == segment + '/'));
}

BOOST_AUTO_TEST_CASE(laws_hold_for_damaged_cases) {
  const std::vector<std::string> pieces = {"\\u0000", "\\udc00", "\u202E", "\\\"", "%", "_hex", ""};
  std::mt19937 random(1);
  for (const char* name : {"faults-of-other-parsers.jsonl", "sri.jsonl"}) {
    for (const std::string& original : test::read_lines(test::source_path("tests/cases/") + name)) {
      for (int round = 0; round < 50; ++round) {
        std::string line = original;
        const std::size_t place = random() % line.size();
        const std::size_t size = random() % 2;
        line.replace(place, size, pieces[random() % pieces.size()]);
        const char* broken = test::broken_protocol_law(line);
        if (broken != nullptr) BOOST_ERROR(broken << ": " << printable(line));
      }
    }
  }
  BOOST_TEST(test::broken_protocol_law(R"({"op":"decode","input":"%00%FF"})") == nullptr);
}

}  // namespace urigram::testing

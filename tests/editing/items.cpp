#include <map>
#include <vector>

#include <iterator>
#include <ranges>
#include <sstream>

#include "tests/editing/outcome.hpp"

using namespace urigram;
using test::view_of;

static_assert(std::ranges::bidirectional_range<Segments>);
static_assert(std::ranges::bidirectional_range<Parameters>);
static_assert(std::ranges::forward_range<Decoded>);

BOOST_AUTO_TEST_SUITE(items)

template <class Iterator>
std::string listed(Iterator first, Iterator last) {
  std::ostringstream list;
  for (; first != last; ++first) list << '<' << *first << '>';
  return list.str();
}

BOOST_AUTO_TEST_CASE(segments_are_read_both_ways) {
  for (const auto& [text, forwards, backwards] : {std::array{"", "", ""},
                                                  {"//h/", "", ""},
                                                  {"a", "<a>", "<a>"},
                                                  {"/a/?b/c", "<a><>", "<><a>"},
                                                  {"//h//a%2Fb", "<><a%2Fb>", "<a%2Fb><>"}}) {
    const Segments segments = view_of(text).segments();
    BOOST_TEST(listed(segments.begin(), segments.end()) == forwards);
    BOOST_TEST(listed(segments.rbegin(), segments.rend()) == backwards);
    BOOST_TEST(std::ssize(segments) == std::distance(segments.begin(), segments.end()));
  }
}

BOOST_AUTO_TEST_CASE(segments_are_decoded_and_found) {
  const DecodedSegments segments = view_of("/a%2Fb/c+%C3%A9").decoded_segments();
  BOOST_TEST(listed(segments.begin(), segments.end()) == "<a/b><c+é>");
  BOOST_TEST(segments.front().size() == 3U);
  BOOST_TEST(segments.back().raw() == "c+%C3%A9");
  BOOST_TEST(segments.index_of("c+é").value() == 1U);
  BOOST_TEST(!segments.contains("a"));
  BOOST_TEST(view_of("/").segments().back().empty());
}

BOOST_AUTO_TEST_CASE(parameters_keep_their_order_and_shape) {
  const Parameters all = view_of("?a&%61=&&b+c=1=2+%2B#a=3").parameters();
  BOOST_TEST(all.size() == 4U);
  BOOST_TEST(all.count("a") == 2U);
  BOOST_TEST(!all.find("a")->value());
  BOOST_TEST(all.find(std::next(all.begin()), "a")->value().value().empty());
  BOOST_TEST(!all.contains("b c"));
  BOOST_TEST(all.find("b c", Plus::space)->decoded_value(Plus::space)->str() == "1=2 +");
  BOOST_TEST(all.back().decoded_value()->str() == "1=2++");
  BOOST_TEST(view_of("?").parameters().empty());
}

BOOST_AUTO_TEST_CASE(segments_are_edited) {
  BOOST_TEST(AFTER("//h?q", append_segment("a/b")) == "//h/a%2Fb?q");
  BOOST_TEST(AFTER("/a/", append_segment("b")) == "/a/b");
  BOOST_TEST(AFTER("/a", append_segment("")) == "/a/");
  BOOST_TEST(AFTER("/a/", insert_segment(2, "b")) == "/a//b");
  BOOST_TEST(AFTER("/a/b", replace_segment(0, Content::escaped("%7e"))) == "/%7e/b");
  BOOST_TEST(AFTER("/a/b/c", erase_segments(1, 5)) == "/a");
  BOOST_TEST(AFTER("/a", erase_segments(0)) == "/");
  BOOST_TEST(AFTER("/a", erase_segments(1)) == "invalid_edit at 0");
  BOOST_TEST(AFTER("/a", insert_segment(2, "b")) == "invalid_edit at 0");
  BOOST_TEST(AFTER("/a", append_segment(Content::escaped("b/c"))) == "invalid_character at 1");
}

BOOST_AUTO_TEST_CASE(a_segment_never_becomes_syntax) {
  BOOST_TEST(AFTER("/a", append_segment("..")) == "invalid_edit at 0");
  BOOST_TEST(AFTER("/a", append_segment(Content::escaped(".."))) == "/a/..");
  BOOST_TEST(AFTER("", append_segment("a:b")) == "./a:b");
  BOOST_TEST(AFTER("a/b:c", erase_segments(0)) == "./b:c");
  BOOST_TEST(AFTER("/a//b", erase_segments(0)) == "/.//b");
  BOOST_TEST(AFTER("a///b", erase_segments(0)) == ".///b");
  BOOST_TEST(AFTER("x:a", insert_segment(0, "")) == "x:.//a");
}

BOOST_AUTO_TEST_CASE(parameters_are_edited) {
  BOOST_TEST(AFTER("#f", append_parameter("a=&", "b=&+ #")) == "?a%3D%26=b=%26%2B%20%23#f");
  BOOST_TEST(AFTER("?", append_parameter("a", std::nullopt)) == "?a");
  BOOST_TEST(AFTER("?a", append_parameter("a", "")) == "?a&a=");
  BOOST_TEST(AFTER("", append_parameter("q", Content::form("1 + 1"))) == "?q=1+%2B+1");
  BOOST_TEST(AFTER("?a&c", insert_parameter(1, "b", "1")) == "?a&b=1&c");
  BOOST_TEST(AFTER("?a&c", replace_parameter(1, "b", "1")) == "?a&b=1");
  BOOST_TEST(AFTER("?b&a=1&c&%61=2#f", set_parameter("a", "3")) == "?b&a=3&c#f");
  BOOST_TEST(AFTER("?b", set_parameter("a", "3")) == "?b&a=3");
  BOOST_TEST(AFTER("?a&b", erase_parameter(1)) == "?a");
  BOOST_TEST(AFTER("p?a#f", erase_parameter(0)) == "p#f");
  BOOST_TEST(AFTER("?a", replace_parameter(1, "b", "")) == "invalid_edit at 0");
  BOOST_TEST(AFTER("?a", set_parameter("a", Content::escaped("1&b"))) == "invalid_character at 1");
}

BOOST_AUTO_TEST_CASE(parameters_are_erased_by_key_or_predicate) {
  Reference link(view_of("p?utm_a=1&id=%7e&a+b&utm_b&id=2#f"));
  BOOST_TEST(link.erase_parameters_if([](auto each) { return each.key().starts_with("utm_"); }) ==
             2U);
  BOOST_TEST(link.erase_parameters("a b") == 0U);
  BOOST_TEST(link.erase_parameters(Content::form("a b")) == 1U);
  BOOST_TEST(link.str() == "p?id=%7e&id=2#f");
  BOOST_TEST(link.erase_parameters(link.parameters().front().key()) == 2U);
  BOOST_TEST(link.str() == "p#f");
}

BOOST_AUTO_TEST_CASE(all_segments_are_set_at_once) {
  BOOST_TEST(AFTER("x:/a/b?q", set_segments({"c/d", "", Content::escaped("%41")})) ==
             "x:/c%2Fd//%41?q");
  BOOST_TEST(AFTER("//h", set_segments(std::vector<std::string>{"a", "b"})) == "//h/a/b");
  BOOST_TEST(AFTER("//h", set_segments({})) == "//h");
  BOOST_TEST(AFTER("/a", set_segments({})) == "/");
  BOOST_TEST(AFTER("a", set_segments({"b:c"})) == "./b:c");
  BOOST_TEST(AFTER("a", set_segments({"", "b"})) == ".//b");
  BOOST_TEST(AFTER("x:/a", set_segments({"", "b"})) == "x:/.//b");
  BOOST_TEST(AFTER("/a%2Fb/c", set_segments(r.decoded_segments())) == "/a%2Fb/c");
  BOOST_TEST(AFTER("/a", set_segments({"b", "..", "c"})) == "invalid_edit at 0");
}

BOOST_AUTO_TEST_CASE(all_parameters_are_set_at_once) {
  BOOST_TEST(AFTER("?old#f", set_parameters({{"a", "1&2"}, {"b=", std::nullopt}, {"c", ""}})) ==
             "?a=1%262&b%3D&c=#f");
  const std::map<std::string, std::optional<std::string>> map = {{"a", "1"}, {"b", std::nullopt}};
  BOOST_TEST(AFTER("/", set_parameters(map)) == "/?a=1&b");
  BOOST_TEST(AFTER("/", set_parameters(FormData("a=b+c"))) == "/?a=b%20c");
  BOOST_TEST(AFTER("/?a#f", set_parameters({})) == "/#f");
  BOOST_TEST(AFTER("?a", set_parameters({{"b", Content::escaped("%")}})) == "invalid_escape at 1");
}

// Any of these would take minutes if it were quadratic.
BOOST_AUTO_TEST_CASE(many_edits_take_linear_time) {
  const std::vector<std::pair<std::string, std::string>> pairs(300'000, {"key", "value"});
  const std::vector<std::string> names(pairs.size(), "name");
  const std::string first(3'000'000, 'a');
  Reference appended(test::view_of(first));
  bool is_done = true;
  for (const std::string& name : names) is_done &= appended.append_segment(name).has_value();
  for (const auto& [key, value] : pairs)
    is_done &= appended.append_parameter(key, value).has_value();
  Reference assigned;
  is_done &= assigned.set_parameters(pairs) && assigned.set_segments(appended.segments());
  BOOST_TEST(is_done);
  BOOST_TEST((assigned == appended));
}

BOOST_AUTO_TEST_SUITE_END()

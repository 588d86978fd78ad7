#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <map>
#include <random>
#include <urigram/parse.hpp>
#include <urigram/template.hpp>

#include "tests/support/allocations.hpp"
#include "tests/templates/laws.hpp"

using namespace urigram;

namespace {

std::string shown(const Result<Reference>& result) {
  return result ? std::string(result->str()) : "error at " + std::to_string(result.error().offset);
}

std::string expanded(std::string_view text, const TemplateVariables& variables) {
  const Result<UriTemplate> parsed = UriTemplate::parse(text);
  if (!parsed) return "invalid at " + std::to_string(parsed.error().offset);
  std::string out;
  const Status status = parsed->expand(variables, out);
  return status ? out : "error at " + std::to_string(status.error().offset);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_template_lists_each_variable_once) {
  const std::vector<std::string> names = {"b", "a.x", "%41"};
  BOOST_TEST(UriTemplate("/{b:1}/{b}{?a.x*,%41}").variables() == names);
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_place_and_the_cause) {
  BOOST_TEST(expanded("/{a", {}) == "invalid at 3");
  BOOST_TEST(expanded("/{}", {}) == "invalid at 2");
  BOOST_TEST(expanded("a%4{b}", {}) == "invalid at 3");
  BOOST_TEST(expanded("/{a}{!b}", {}) == "invalid at 5");
  BOOST_TEST(check_template("/{a}{!b}").has_value());
  BOOST_TEST(UriTemplate::parse("{a:0}").error().message() ==
             "found \"0\" in max-length, where the grammar allows one of 123456789 "
             "(RFC 6570 section 2.4.1)");
  BOOST_TEST(expanded("/{a:1}", {{"a", {"x", "y"}}}) == "error at 2");
}

BOOST_AUTO_TEST_CASE(literals_are_escaped_only_beyond_ascii) {
  BOOST_TEST(expanded("'%2f\u00E9[{a}]\U0001F600", {{"a", 1}}) == "'%2f%C3%A9[1]%F0%9F%98%80");
}

BOOST_AUTO_TEST_CASE(a_prefix_counts_characters) {
  BOOST_TEST(expanded("{a:2}", {{"a", "\U0001F600\u00E9z"}}) == "%F0%9F%98%80%C3%A9");
  BOOST_TEST(expanded("{a:2}", {{"a", "%41b"}}) == "%254");
  BOOST_TEST(expanded("{+a:2}", {{"a", "%C3%A9%41b"}}) == "%C3%A9%41");
  BOOST_TEST(expanded("{+a:2}", {{"a", "%FF%4"}}) == "%FF%25");
  BOOST_TEST(expanded("{a:1}", {{"a", "\xFF\xFE"}}) == "%FF");
}

BOOST_AUTO_TEST_CASE(empty_and_undefined_members) {
  const std::map<std::string, std::optional<std::string>> pairs = {{"a", ""}, {"b", {}}};
  BOOST_TEST(expanded("x{;p*}{?p*}{/p*}{&p}", {{"p", pairs}}) == "x;a?a=/a=&p=a,");
  const std::vector<std::optional<int>> nothing = {std::nullopt};
  BOOST_TEST(expanded("x{?n,e:1,a}", {{"n", nothing}, {"e", std::vector<int>()}, {"a", 1}}) ==
             "x?a=1");
}

BOOST_AUTO_TEST_CASE(values_of_each_type) {
  BOOST_TEST(shown(expand("{}/{}/{}/{}", -7, UINT64_MAX, true, 'c')) ==
             "-7/18446744073709551615/true/c");
  BOOST_TEST(shown(expand("{}/{}/{}/{}", 0.1F, 100000.0, -1.2345678901234567e-6, 1e300)) ==
             "0.1/100000/-0.0000012345678901234567/1e%2B300");
  const char* const null = nullptr;
  BOOST_TEST(shown(expand("x{?a,b,c,d}", null, std::nullopt, std::optional(2), "")) == "x?c=2&d=");
  const View view = *parse("/a%20b/c%2Fd?q");
  BOOST_TEST(shown(expand("{+}{&next}", view, Reference(view))) ==
             "/a%20b/c%2Fd?q&next=%2Fa%2520b%2Fc%252Fd%3Fq");
  BOOST_TEST(shown(expand("/x{/*}", view.decoded_segments())) == "/x/a%20b/c%2Fd");
  BOOST_TEST(shown(expand("{+0}/{0}", std::filesystem::path("/a b"))) == "/a%20b/%2Fa%20b");
}

BOOST_AUTO_TEST_CASE(a_temporary_value_is_kept) {
  const std::vector<TemplateVariable> variables = {
      {"a", std::string(40, 'a')}, {"l", {"x", "y"}}, {"n", std::array{1, 2}}};
  BOOST_TEST(expanded("{a:2}{/l*,n}", variables) == "aa/x/y/1,2");
}

BOOST_AUTO_TEST_CASE(many_variables_from_a_map) {
  std::map<std::string, int> numbers;
  for (int i = 0; i < 100; ++i) numbers["v" + std::to_string(i)] = i;
  BOOST_TEST(expanded("{v7,v100,v99}", numbers) == "7,99");
}

BOOST_AUTO_TEST_CASE(one_call) {
  const std::string id = "a/b";
  BOOST_TEST(shown(expand("/fixed")) == "/fixed");
  BOOST_TEST(shown(expand("/s/{}/e?$skip={}#/x/{}", id, 5, id)) == "/s/a%2Fb/e?$skip=5#/x/a%2Fb");
  BOOST_TEST(shown(expand("{+}/{}{#}", "/s/e", id, "/x/y")) == "/s/e/a%2Fb#/x/y");
  BOOST_TEST(shown(expand("{1}/{0:1}/{0}", "ab", "c")) == "c/a/ab");
  BOOST_TEST(shown(expand("/u/{id}{?page}", {{"page", 2}, {"id", id}})) == "/u/a%2Fb?page=2");
  BOOST_TEST(expand("/u/{id}", {{"ID", 1}}).error().message() ==
             "the template has no variable \"ID\"");
  BOOST_TEST(expand("snmp://{}:{}", "h", 162)->port().value() == "162");
  BOOST_TEST(!expand("snmp://{}:{}", "h", "x"));
}

BOOST_AUTO_TEST_CASE(no_value_makes_a_dot_segment) {
  BOOST_TEST(expanded("/u/{a}/p", {{"a", ".."}}) == "error at 4");
  BOOST_TEST(expanded("/u/{a:2}", {{"a", "..x"}}) == "error at 4");
  BOOST_TEST(expanded("/u{/l*}", {{"l", {"x", ".", "y"}}}) == "error at 4");
  BOOST_TEST(expanded("/u/{a}.{b}", {{"a", "."}, {"b", ""}}) == "error at 4");
  BOOST_TEST(expanded("/u/%2e{.a}", {{"a", ""}}) == "error at 8");
  BOOST_TEST(expanded("/u/..{a}", {}) == "error at 6");
  BOOST_TEST(expanded("..{/a}/..{?b,c}", {{"a", "..."}, {"b", ".."}}) == "../.../..?b=..");
  BOOST_TEST(expanded("/u/{+a}", {{"a", ".."}}) == "/u/..");
}

BOOST_AUTO_TEST_CASE(no_empty_value_moves_text_into_the_host) {
  BOOST_TEST(expanded("/{a}/{b}", {{"a", ""}, {"b", "h"}}) == "error at 2");
  BOOST_TEST(expanded("https://{a}/{b}", {{"b", "h"}}) == "error at 9");
  BOOST_TEST(expanded("file://{a}/{b}", {{"b", "h"}}) == "file:///h");
  BOOST_TEST(expanded("/{+a}/{b}", {{"b", "h"}}) == "error at 3");
  BOOST_TEST(expanded("{/l*}", {{"l", {"", "h"}}}) == "error at 2");
  BOOST_TEST(expanded("s://h{/a}{.b}", {{"b", "other"}}) == "error at 7");
  BOOST_TEST(expanded("{a}{/b}:c", {{"a", "s"}}) == "error at 5");
  BOOST_TEST(expanded("s://{u}h{.d*}{/a}/{b}/c", {{"d", {"x", "y"}}}) == "s://h.x.y//c");
}

BOOST_AUTO_TEST_CASE(a_reused_buffer_costs_no_allocation_and_may_be_a_value,
                     *test::counts_allocations()) {
  const UriTemplate next("{+base}/{id}{?tag*,absent}");
  const std::vector<std::string> tags = {"x y", "z"};
  Reference out(*parse("https://example.com/a"));
  out.reserve(100);
  BOOST_TEST(test::allocations_in([&] {
               (void)next.expand({{"base", out}, {"id", 7}, {"tag", tags}}, out);
             }) == 0U);
  BOOST_TEST(out.str() == "https://example.com/a/7?tag=x%20y&tag=z");
}

BOOST_AUTO_TEST_CASE(a_huge_expansion_is_refused) {
  std::string text;
  for (int i = 0; i < 10'000; ++i) text += "{a}";
  const std::string value(max_expansion_size / 4, 'a');
  BOOST_TEST(
      (UriTemplate::parse(text)->expand({{"a", value}}).error().code == ErrorCode::too_long));
}

BOOST_AUTO_TEST_CASE(members_count_towards_a_limit_though_they_write_nothing) {
  constexpr std::size_t uses = 1024;
  std::string text;
  for (std::size_t i = 0; i < 2 * uses; ++i) text += "{a}";
  const std::vector<std::optional<int>> undefined(max_expansion_size / uses);
  const Error error = UriTemplate::parse(text)->expand({{"a", undefined}}).error();
  BOOST_TEST(name_of(error.code) == "too_long");
  BOOST_TEST(error.offset == 3 * uses + 1);
  BOOST_TEST(error.message() ==
             "the expansion reads more than 67108864 members of lists, which is the limit");
}

BOOST_AUTO_TEST_CASE(the_laws_hold_for_random_templates) {
  const std::vector<std::string_view> parts = {
      "/",    "/",    "//",   "s:",    "s://h", ".",     "..",   "%2e",  "x",    "@",       ":",
      "?",    "#",    "{a}",  "{b}",   "{c:2}", "{u}",   "{/a}", "{/u}", "{.b}", "{.u}",    "{;c}",
      "{?a}", "{?u}", "{&b}", "{/l*}", "{.l*}", "{/p*}", "{l}",  "{+a}", "{#b}", "{/a,u,b}"};
  const std::vector<std::string_view> values = {"",  "",  ".",       "..", "..x",
                                                "x", "1", "/:@?#&;", "%2e"};
  std::mt19937 random(1);
  const auto pick = [&](const auto& from) { return from[random() % from.size()]; };
  for (int i = 0; i < 20'000; ++i) {
    std::string text;
    for (auto count = 1 + random() % 6; count != 0; --count) text += pick(parts);
    const std::array chosen = {pick(values), pick(values), pick(values)};
    template_laws::check(text, chosen[0], chosen[1], chosen[2]);
  }
}

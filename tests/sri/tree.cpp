#include "tests/sri/support.hpp"

namespace urigram::test {
namespace {

std::string written(const Identifier& tree, Form to = Form::uri, const ConvertOptions& how = {}) {
  const auto result = write_identifier(tree, to, how);
  return result ? *result : result.error().message();
}

Identifier site(const char* name) {
  return {.scheme = "http", .authority = Authority{.host = name}, .path = "/"};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tree)

BOOST_AUTO_TEST_CASE(text_merges_plain_parts_and_drops_empty_ones) {
  BOOST_CHECK((Text{"a", "", "b"} == Text("ab")));
  BOOST_CHECK(Text("").empty());
  const Text text{"", Part::literal("/"), "", "a", "b", Part::octets("\xE9")};
  BOOST_TEST_REQUIRE(text.size() == 3U);
  BOOST_TEST(text[1].text() == "ab");
  BOOST_CHECK(!text.plain());
  BOOST_CHECK(Text{Part::literal("a")} != Text("a"));
}

BOOST_AUTO_TEST_CASE(replace_also_inserts_and_erases) {
  Text text{"a", Part::literal("/"), "b"};
  text.replace(1, 0, {Part::octets("x")});
  BOOST_CHECK((text == Text{"a", Part::octets("x"), Part::literal("/"), "b"}));
  text.replace(1, 2, {});
  BOOST_CHECK(text.plain() == "ab");
  text.replace(9, 9, text);
  BOOST_CHECK(text.plain() == "abab");
}

BOOST_AUTO_TEST_CASE(a_copy_has_its_own_nested_identifiers) {
  const Identifier original = *read_identifier("http://a/?next=http://b/");
  Identifier copy = original;
  BOOST_CHECK(copy == original);
  BOOST_CHECK(copy.query->identifier(0) == nullptr);
  copy.query->identifier(1)->fragment = "top";
  BOOST_CHECK(copy != original);
  BOOST_TEST(written(copy) == "http://a/?next=http://b/%23top");
  BOOST_TEST(written(original) == "http://a/?next=http://b/");
}

BOOST_AUTO_TEST_CASE(every_syntax_gives_the_same_tree) {
  Identifier built = site("bücher.example");
  built.path = {"/é", Part::literal("/")};
  built.query = {Part::nested(site("b"))};
  for (const Form form : {Form::uri, Form::iri, Form::sri_json, Form::sri_xml}) {
    BOOST_CHECK(*read_identifier(written(built, form)) == built);
  }
  BOOST_TEST(written(built, Form::iri) == "http://bücher.example/é%2F?sri=http://b/");
}

BOOST_AUTO_TEST_CASE(a_fault_in_a_built_tree_names_its_field) {
  Identifier inner = site("b");
  inner.authority->port = "8x";
  const Identifier outer{.query = Text{"a=", Part::nested_literal(inner)}};
  const ConvertError error = write_identifier(outer, Form::sri_xml).error();
  BOOST_TEST(error.field == "sri.query[1].literal.sri.authority.port");
  BOOST_CHECK(error.component == Component::query && error.line == 0);

  BOOST_TEST(written({.fragment = Text{Part::domain("a")}}) ==
             "sri.fragment[0]: only a path or a query may hold a domain or an sri");
  BOOST_TEST(written({.path = "\xE9"}, Form::sri_json, {.nfc = true}) ==
             "sri.path: expected UTF-8; other bytes belong in octets");
}

BOOST_AUTO_TEST_CASE(a_built_tree_is_held_to_the_nesting_limit) {
  Identifier nested;
  for (std::size_t i = 0; i < max_nesting; ++i) nested = {.path = {Part::nested(nested)}};
  BOOST_CHECK(write_identifier(nested, Form::sri_json));
  nested = {.path = {Part::nested(nested)}};
  BOOST_CHECK(write_identifier(nested, Form::sri_json).error().code == ErrorCode::too_deep);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

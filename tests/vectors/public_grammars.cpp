// Other people's grammars and suites.

#include <algorithm>
#include <filesystem>
#include <urigram/testing/random.hpp>

#include "tests/oracle/plain_matcher.hpp"
#include "tests/support/files.hpp"
#include "tests/vectors/support.hpp"
#include "vectors/model/model.hpp"

namespace urigram::test {
namespace {

testing::Language shared_language(const std::string& file, const std::string& rule) {
  return language_of(read_file(shared_path(file)), {.rule = rule, .file = file});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(public_grammars)

BOOST_AUTO_TEST_CASE(the_json_test_suite, *needs_shared()) {
  const testing::Language json = shared_language("specs/rfc8259.txt", "JSON-text");
  std::size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator(shared_path("suites/json"))) {
    const std::string name = file.path().filename().string();
    BOOST_TEST(json.parse(read_file(file.path().string())).has_value() == name.starts_with("y_"),
               name);
    ++count;
  }
  BOOST_TEST(count > 70U);
}

BOOST_AUTO_TEST_CASE(deep_nesting, *needs_shared()) {
  // The file, the start rule, the rule that nests, and the text before, opening, and closing.
  const char* const cases[][6] = {{"specs/rfc8259.txt", "JSON-text", "array", "", "[ ", " ]"},
                                  {"grammars/toml.abnf", "toml", "array", "a=", "[1,", "]"},
                                  {"specs/rfc5322.txt", "comment", "comment", "", "(a ", ")"},
                                  {"specs/rfc9110.txt", "comment", "comment", "", "(", ")"}};
  constexpr std::size_t depth = 20'000;
  for (const auto& [file, start, nested, before, opening, closing] : cases) {
    std::string text = before;
    for (std::size_t i = 0; i < 2 * depth; ++i) text += i < depth ? opening : closing;
    const auto tree = shared_language(file, start).capturing({nested})->parse(text);
    BOOST_TEST_REQUIRE(tree.has_value(), file);
    BOOST_TEST(tree->size() == depth, file);
  }
}

BOOST_AUTO_TEST_CASE(random_texts_get_the_oracles_verdict, *needs_shared()) {
  const char* const cases[][2] = {{"toml", "toml"},
                                  {"cddl", "cddl"},
                                  {"sip", "SIP-URI"},
                                  {"dhall", "complete-dhall-file"},
                                  {"odata", "odataRelativeUri"}};
  for (const auto& [name, rule] : cases) {
    const testing::Language language =
        shared_language("grammars/" + std::string(name) + ".abnf", rule);
    const vectors::Model& model = vectors::Model::of(language);
    const oracle::PlainMatcher matcher(model.grammar());
    testing::RandomVectors random(language, {.max_length = 40});
    for (int i = 0; i < 60; ++i) {
      const std::string& text = random.next().request.input;
      const compiler::Match expected = matcher.match(model.start(), text).value();
      const auto tree = language.parse(text);
      BOOST_TEST(tree.has_value() == expected.matched, printable(text));
      if (!tree) BOOST_TEST(tree.error().offset == expected.offset, printable(text));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

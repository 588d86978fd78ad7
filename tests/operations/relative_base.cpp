#include <array>
#include <random>
#include <urigram/compare.hpp>
#include <urigram/resolve.hpp>

#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(relative_base)

BOOST_AUTO_TEST_CASE(results_are_tidy) {
  for (const auto& [base, reference, expected] : {std::array{"a/b", "c#d", "a/c#d"},
                                                  {"a/b", "../../x", "../x"},
                                                  {"a/b?q#f", "", "a/b?q"},
                                                  {"a/b", "..", "./"},
                                                  {"a/b", "../c:d", "./c:d"},
                                                  {"a/b", "..//c", ".//c"},
                                                  {"..", "a", "../a"},
                                                  {"/a", "../..//b", "/.//b"},
                                                  {"//h", "a", "//h/a"},
                                                  {"x:/a/b", "c", "x:/a/c"}}) {
    BOOST_TEST(resolve_relative(valid(base), valid(reference))->str() == expected);
  }
}

BOOST_AUTO_TEST_CASE(the_result_does_what_the_two_steps_would) {
  std::mt19937 random(5);
  const auto one = [&](std::initializer_list<const char*> choices) {
    return std::string(choices.begin()[random() % choices.size()]);
  };
  const auto some_reference = [&](std::initializer_list<const char*> starts) {
    for (;;) {
      std::string text = one(starts);
      for (auto count = random() % 6; count != 0; --count) {
        text += one({"a", "b/", "c:", "/", ".", "./", "..", "../", "../", "%2E"});
      }
      text += one({"", "", "?", "?q"}) + one({"", "", "#f"});
      if (Result<Reference> parsed = Reference::parse(text)) return *std::move(parsed);
    }
  };
  for (int i = 0; i < 20000; ++i) {
    const Reference uri = some_reference({"x://h/1/2/3/", "x://h/", "x:/1/", "x://h?"});
    const Reference base = some_reference({"", "", "", "", "/", "//u@g:1"});
    const Reference reference = some_reference({"", "", "", "", "", "", "/", "//k", "y:/"});
    if (base.has_scheme()) continue;
    Reference both = base;
    const bool holds = resolve_relative(both, reference, both) &&
                       valid(both.str()).layout() == both.layout() &&
                       *resolve(uri, both) == *resolve(*resolve(uri, base), reference);
    if (!holds) BOOST_FAIL(uri << " then " << base << " then " << reference << " gave " << both);
  }
}

BOOST_AUTO_TEST_SUITE_END()

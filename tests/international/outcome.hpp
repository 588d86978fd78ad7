#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <string_view>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>

namespace urigram::test {

inline View iri_view(std::string_view text) {
  const Result<View> view = parse(text, Rule::iri_reference);
  BOOST_TEST_REQUIRE(view.has_value(), "not an IRI reference: " << text);
  return *view;
}

/// An error as "code in component at offset".
inline std::string outcome(const Error& error) {
  return std::string(name_of(error.code)) + " in " + std::string(name_of(error.component)) +
         " at " + std::to_string(error.offset);
}

inline std::string outcome(const Status& status) { return status ? "ok" : outcome(status.error()); }

inline std::string outcome(const Result<Reference>& result) {
  return result ? std::string(result->str()) : outcome(result.error());
}

struct Example {
  std::string_view input;
  std::string_view expected;
};

/// Checks the outcome of `call` on the view of each input.
template <class Call>
void expect_outcomes(Call call, std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    BOOST_TEST_INFO(example.input);
    BOOST_TEST(outcome(call(iri_view(example.input))) == example.expected);
  }
}

}  // namespace urigram::test

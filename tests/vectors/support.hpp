#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/display.hpp>
#include <urigram/testing/suite.hpp>
#include <vector>

#include "compiler/standard.hpp"
#include "syntax/unchecked.hpp"
#include "tests/oracle/match_reference.hpp"

namespace urigram::test {

inline const std::vector<testing::Vector>& reference_suite() {
  static const std::vector<testing::Vector> suite = default_suite(testing::Op::parse);
  return suite;
}

inline testing::Language language_of(std::string_view abnf,
                                     const testing::AbnfOptions& options = {}) {
  const auto language = testing::Language::from_abnf(abnf, options);
  if (!language) BOOST_FAIL(language.error().message());
  return *language;
}

/// Checks what a vector expects against the plain matcher, which shares nothing with the parser.
inline void check_against_the_oracle(const testing::Vector& vector, Rule rule) {
  const std::string& input = vector.request.input;
  const oracle::Verdict verdict = oracle::match_reference(input, rule);
  testing::Answer answer{.ok = verdict.valid};
  if (verdict.valid) {
    const View view = detail::Unchecked::view(input, verdict.layout);
    for (const Component part : testing::answered_components) {
      const auto text = view.get(part);
      answer[part] = text ? testing::Value(std::string(*text)) : nullptr;
    }
  } else {
    answer.offset = verdict.offset;
  }
  if (answer != vector.expect) BOOST_ERROR("the oracle disagrees on " << printable(input));
}

}  // namespace urigram::test

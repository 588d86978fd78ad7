#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <string_view>
#include <urigram/convert.hpp>

namespace urigram::test {

/// The output, or "line:column: message".
inline std::string outcome(std::string_view text, Form to, const ConvertOptions& options = {}) {
  const auto result = convert(text, to, options);
  if (result) return *result;
  const ConvertError& error = result.error();
  return std::to_string(error.line) + ':' + std::to_string(error.column) + ": " + error.message();
}

struct Example {
  std::string input;
  std::string expected;
};

inline void check_examples(Form to, std::initializer_list<Example> examples,
                           const ConvertOptions& options = {}) {
  for (const Example& example : examples) {
    BOOST_TEST(outcome(example.input, to, options) == example.expected);
  }
}

/// A document with these members.
inline std::string json(const std::string& members) { return R"({"sri":{)" + members + "}}"; }
inline std::string xml(const std::string& elements) {
  return "<uri><sri>" + elements + "</sri></uri>";
}

inline std::string repeated(const std::string& piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

}  // namespace urigram::test

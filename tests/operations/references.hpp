#pragma once

#include <boost/test/unit_test.hpp>
#include <cstddef>
#include <string>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/reference.hpp>

namespace urigram::test {

inline Reference valid(std::string_view text) {
  const Result<View> view = parse(text, Rule::iri_reference);
  if (!view) BOOST_FAIL(text.substr(0, 200) << ": " << view.error().message());
  return Reference(*view);
}

inline std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

/// A row of a table of examples.
struct Example {
  std::string_view input;
  std::string_view expected;
};

}  // namespace urigram::test

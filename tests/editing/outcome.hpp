#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <string_view>
#include <urigram/urigram.hpp>

namespace urigram::test {

inline View view_of(std::string_view text) { return *parse(text, Rule::iri_reference); }

inline std::string summary_of(const Error& error) {
  return std::string(name_of(error.code)) + " at " + std::to_string(error.offset);
}

/// The text after `edit`, or the error, such as "invalid_port at 1".
template <class Edit>
std::string after(std::string_view text, Edit edit) {
  Reference reference(view_of(text));
  const Status status = edit(reference);
  BOOST_TEST((view_of(reference.str()).layout() == reference.layout()));
  if (status) return std::string(reference.str());
  BOOST_TEST(reference.str() == text);
  return summary_of(status.error());
}

}  // namespace urigram::test

/// AFTER("a", set_query("b")) is "a?b".
#define AFTER(text, call) \
  ::urigram::test::after(text, [&](::urigram::Reference& r) { return r.call; })

#pragma once

// The laws of URI templates, for any template and any values.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/template.hpp>
#include <utility>
#include <vector>

#include "fuzz/support/law.hpp"

namespace urigram::template_laws {

using fuzz::require;

/// The strings `a`, `b` and `c`, a list `l` and pairs `p`, all made of three texts. Any other
/// variable is undefined.
inline std::vector<TemplateVariable> variables_of(std::string_view a, std::string_view b,
                                                  std::string_view c) {
  return {{"a", a},
          {"b", b},
          {"c", c},
          {"l", std::array{a, b}},
          {"p", std::array{std::pair(b, c), std::pair(c, a)}}};
}

/// Which components there are, and how many segments, dot segments and parameters.
inline auto shape_of(const View& view) {
  const auto count = [](std::string_view text, char c) { return std::ranges::count(text, c); };
  std::ptrdiff_t dot_segments = 0;
  for (const Decoded& segment : view.decoded_segments()) {
    dot_segments += segment == "." || segment == ".." ? 1 : 0;
  }
  return std::array<std::ptrdiff_t, 9>{view.has_scheme(),
                                       view.has_authority(),
                                       view.userinfo().has_value(),
                                       view.port().has_value(),
                                       count(view.path(), '/'),
                                       dot_segments,
                                       view.query() ? count(*view.query(), '&') : -1,
                                       count(view.path(), ';'),
                                       view.fragment().has_value()};
}

inline void check_confinement(const UriTemplate& parsed, const Reference& actual) {
  if (const auto plain = parsed.expand(variables_of("Q", "Q", "Q"))) {
    require(shape_of(actual) == shape_of(*plain), "values do not change a reference's shape");
  }
  const std::vector<std::string> names = parsed.variables();
  std::vector<TemplateVariable> all;
  all.reserve(names.size());
  for (const std::string& name : names) all.push_back({name, "Q"});
  const auto full = parsed.expand(all);
  if (full && full->authority().value_or("").find('Q') == std::string_view::npos) {
    require(actual.authority() == full->authority(), "values do not change a fixed authority");
  }
}

inline void check_values_come_back(std::string_view a, std::string_view b) {
  const Result<Reference> made = expand("//h/{}/x{?q}", a, b);
  require(made.has_value() == (a != "." && a != ".."), "only a dot segment is refused");
  if (!made) return;
  require(*made->decoded_segments().begin() == a, "a segment decodes to its value");
  require(made->decoded(Component::query) == "q=" + std::string(b), "so does a parameter");
}

inline void check(std::string_view text, std::string_view a, std::string_view b,
                  std::string_view c) {
  check_values_come_back(a, b);
  const Result<UriTemplate> parsed = UriTemplate::parse(text);
  if (!parsed) return require(parsed.error().offset <= text.size(), "an error is in the template");
  const std::vector<TemplateVariable> variables = variables_of(a, b, c);
  std::string expansion = "untouched";
  const Result<Reference> reference = parsed->expand(variables);
  if (!parsed->expand(variables, expansion)) {
    return require(!reference && expansion == "untouched", "a failure changes nothing");
  }
  require(reference.has_value() == parse(expansion).has_value(), "a reference is a valid text");
  require(check_template(expansion) && expansion.find('{') == std::string::npos,
          "an expansion has only a URI's characters and whole escapes");
  const bool is_trusted = text.find("{+") != text.npos || text.find("{#") != text.npos;
  if (reference && !is_trusted) check_confinement(*parsed, *reference);
}

}  // namespace urigram::template_laws

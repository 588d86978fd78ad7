#pragma once

// Where the RFCs permit more than one answer. urigram gives one of them, and a parser that gives
// another has made a choice, which is no fault.

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

enum class Choice : std::uint8_t {
  none,
  loose_resolution,
  base_fragment,
  base_dot_segments,
  path_guard,
  dot_segments,
  relative_normal_form,
  unseen_characters,
  scheme_normal_form,
};

/// As vectors and reports spell it.
constexpr std::string_view name_of(Choice choice) {
  constexpr std::string_view names[] = {
      "",
      "loose-resolution",
      "base-fragment",
      "base-dot-segments",
      "path-guard",
      "dot-segments",
      "relative-normal-form",
      "unseen-characters",
      "scheme-normal-form",
  };
  return names[static_cast<std::size_t>(choice)];
}

struct Alternative {
  Choice choice;
  Answer answer;
};

/// The answers other than `expected` that the RFCs permit. Each departs from it by one choice.
std::vector<Alternative> alternatives_to(const Request& request, const Answer& expected);

/// RFC 3986 section 5.2.4 to the letter, for a valid path.
std::string without_dot_segments(std::string_view path);

/// With the characters decoded that an IRI may hold but urigram leaves escaped, as unseen.
std::string with_unseen_decoded(std::string_view text);

}  // namespace urigram::testing

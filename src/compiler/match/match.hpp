#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// The bytes from `begin` up to `end`, which `rule` matched.
struct Capture {
  RuleId rule;
  /// How many captures lie around this one.
  std::uint32_t depth;
  std::size_t begin;
  std::size_t end;

  friend bool operator==(const Capture&, const Capture&) = default;
};

struct Match {
  bool matched = false;
  /// The length, in bytes, of the longest prefix that some matching text starts with.
  std::size_t offset = 0;
  /// From left to right, each before those inside it.
  ///
  /// If the text matches in several ways, these are of the first that a backtracking matcher would
  /// find, trying alternatives in order (RFC 3986 section 3.2.2) and one more iteration before
  /// stopping. An option is `x / ""`. Any other iteration past the least count takes at least one
  /// byte, and no rule matches the same bytes inside itself.
  std::vector<Capture> captures{};

  friend bool operator==(const Match&, const Match&) = default;
};

}  // namespace urigram::compiler

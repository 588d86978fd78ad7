#pragma once

// A plain matcher that walks the grammar, and shares no logic with the automata: the oracle.
// It takes a set of positions through each expression and gets the set of positions after it.

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

struct Capture {
  RuleId rule;
  std::size_t begin;
  std::size_t end;
};

struct Match {
  bool matched = false;
  /// The length, in bytes, of the longest prefix that some matching text starts with.
  std::size_t offset = 0;
  /// What the watched rules matched, in the order in which they end. Where the grammar is
  /// ambiguous, the first alternative wins (RFC 3986 section 3.2.2).
  std::vector<Capture> captures{};
};

class Matcher {
 public:
  static constexpr std::size_t max_depth = 2000;

  /// The grammar must outlive the matcher. Nothing is captured inside a recursive rule.
  explicit Matcher(const Grammar& grammar, const std::vector<RuleId>& watched = {});

  /// Gives `nullopt` if the walk nests past `max_depth` or takes more than linear time allows, as
  /// a recursive grammar can make it.
  std::optional<Match> match(RuleId rule, std::string_view text) const;

 private:
  class Walk;

  const Grammar& grammar_;
  std::vector<bool> watched_;
  std::vector<bool> recursive_;
};

}  // namespace urigram::compiler

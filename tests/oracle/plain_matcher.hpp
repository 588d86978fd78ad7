#pragma once

// The tests' oracle: a slow matcher that walks the grammar, and shares no logic with the parsers.
// For the verdict, it takes a set of offsets through each expression and gets the set after it.
// For the captures, it lists the choices of each way to match, and takes the way whose list is
// least.

#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "compiler/grammar.hpp"
#include "compiler/match/match.hpp"

namespace urigram::oracle {

class PlainMatcher {
 public:
  /// The grammar must outlive the matcher.
  explicit PlainMatcher(const compiler::Grammar& grammar,
                        const std::vector<compiler::RuleId>& watched = {});

  /// Gives `nullopt` if the walk nests too deep or takes too long.
  std::optional<compiler::Match> match(compiler::RuleId rule, std::string_view text) const;

 private:
  class Walk;
  class Search;

  bool can_match(const compiler::Expression& node) const;
  bool can_capture(const compiler::Expression& node) const;

  const compiler::Grammar& grammar_;
  std::vector<bool> watched_;
  std::vector<bool> recursive_;
  std::vector<bool> can_match_;
  std::vector<bool> can_capture_;
  /// The expressions that match no text at all.
  std::set<const compiler::Expression*> barren_;
};

}  // namespace urigram::oracle

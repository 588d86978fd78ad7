#pragma once

// Small random grammars over few characters, so that most are ambiguous, and texts to try on them.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::oracle {

/// Gives a number below its argument.
using Chooser = std::function<std::size_t(std::size_t)>;

/// The same choices on every machine.
Chooser seeded_chooser(std::uint32_t seed);
/// One choice for each of a fuzzer's bytes, and then always 0.
Chooser chooser_of(std::string_view bytes);

enum class Recursion : bool { none, any };

struct RandomGrammar {
  static constexpr compiler::RuleId start = 0;

  RandomGrammar(const Chooser& choose, Recursion recursion);

  /// Short, and about half the time a text that matches.
  std::string text(const Chooser& choose) const;

  /// The rules are r0, r1 and so on, and use no others.
  std::string abnf;
  /// Its encoding may be either.
  compiler::Grammar grammar;
  /// At least one rule.
  std::vector<compiler::RuleId> watched;
};

}  // namespace urigram::oracle

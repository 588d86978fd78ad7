#pragma once

// From a rule of a grammar to a parser in C, by these stages:
//
//   lowering.hpp     the rule as a regular expression over bytes, with captures
//   checks.hpp       its size, and its ambiguous captures
//   re2c_source.hpp  the expression in re2c's syntax
//   tdfa.hpp         re2c's tagged automaton, read back from what re2c writes
//   header.hpp       the automaton as C, with a search for the end of each run

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

struct CompileOptions {
  RuleId rule = 0;
  /// No rule is in it twice.
  std::vector<RuleId> captures{};
  /// The prefix of the header's names: a C identifier.
  std::string name{};
  /// How many times a rule may be entered again from its own middle. Without it, that is an error.
  std::optional<std::size_t> max_depth{};
  /// Of the automaton, before states are merged or told apart by their registers.
  std::size_t max_states = 50'000;
};

struct Compiled {
  std::string text;
  std::vector<GrammarError> warnings;
};

/// Runs re2c with these arguments and this standard input, and gives its standard output.
using Re2c = std::function<std::string(const std::vector<std::string>&, const std::string&)>;

/// A header, C99 and C++ alike. Throws `GrammarError`.
Compiled compile_header(const Grammar& grammar, const CompileOptions& options, const Re2c& re2c);

/// A block of re2c definitions. Throws `GrammarError`.
Compiled compile_re2c_rules(const Grammar& grammar, const CompileOptions& options);

}  // namespace urigram::compiler

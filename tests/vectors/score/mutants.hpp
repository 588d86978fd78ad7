#pragma once

#include <functional>
#include <string>

#include "compiler/grammar.hpp"

namespace urigram::test {

struct Mutant {
  const compiler::Grammar& grammar;
  /// Such as "change a count".
  std::string kind;
  /// Such as "uri.abnf:47:17, up to 5".
  std::string place;
};

/// Visits every grammar that differs by one small change in the rules that `start` uses.
void for_each_mutant(compiler::Grammar grammar, compiler::RuleId start,
                     const std::function<void(const Mutant&)>& visit);

}  // namespace urigram::test

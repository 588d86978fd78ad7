#pragma once

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// The rules that a parse tree shows by default: `start`, and all others but RFC 5234's core rules
/// and those that spell a run one character at a time, as `pchar` does in `segment = *pchar`.
std::vector<RuleId> rules_in_trees(const Grammar& grammar, RuleId start);

}  // namespace urigram::compiler

#pragma once

// Sets of terminal values, as ascending ranges.

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// The values that can occur in `rule`, other than as part of a `pct-encoded` in it.
std::vector<Range> unescaped_values(const Grammar& grammar, RuleId rule);

std::vector<Range> without(const std::vector<Range>& values, const std::vector<Range>& removed);

}  // namespace urigram::compiler

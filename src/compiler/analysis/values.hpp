#pragma once

// Sets of terminal values, as ascending ranges.

#include <optional>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// The values that can occur in `rule`, other than as part of the rule `escape`.
std::vector<Range> values_of(const Grammar& grammar, RuleId rule,
                             std::optional<RuleId> escape = {});

std::vector<Range> without(const std::vector<Range>& values, const std::vector<Range>& removed);

}  // namespace urigram::compiler

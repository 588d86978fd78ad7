#pragma once

#include <string>
#include <utility>
#include <vector>

#include "compiler/emit/compile.hpp"
#include "compiler/emit/regex.hpp"

namespace urigram::compiler {

/// The rule as a regular expression. Of a captured rule that lies inside itself, only the outermost
/// match is captured. Throws `GrammarError` for prose, for recursion that is not a loop and has no
/// `max_depth`, and past `Regex::max_size`.
RegexPtr lower(const Grammar& grammar, const CompileOptions& options);

/// For each rule of the grammar, whether any text matches it. Prose is taken to match.
std::vector<bool> productive_rules(const Grammar& grammar);

inline GrammarError about(const Definition& rule, std::string cause) {
  return {rule.file, rule.position, std::move(cause)};
}

}  // namespace urigram::compiler

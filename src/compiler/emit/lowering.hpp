#pragma once

#include "compiler/emit/compile.hpp"
#include "compiler/emit/regex.hpp"

namespace urigram::compiler {

/// The rule as a regular expression. Of a captured rule that lies inside itself, only the outermost
/// match is captured. Throws `GrammarError` for recursion that is not a loop and has no
/// `max_depth`, and past `max_compiled_parts`.
RegexPtr lower(const Grammar& grammar, const CompileOptions& options);

}  // namespace urigram::compiler

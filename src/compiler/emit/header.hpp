#pragma once

// The header, and its two large parts. In their text, `$_` stands for the prefix of the header's
// own names, and `$name` for that of its public names.

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/emit/compile.hpp"
#include "compiler/emit/step_table.hpp"
#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {

std::string write_header(const Grammar& grammar, const CompileOptions& options,
                         const RegexPtr& regex, const Tdfa& automaton);

struct ParseFunction {
  /// With the definitions that it needs, other than the table's.
  std::string text;
  bool uses_table;
};

/// `$name_parse`, which fills one of `fields` for each capture.
ParseFunction write_parse_function(const Tdfa& tdfa, const StepTable& table,
                                   const std::vector<std::string>& fields);

/// `$name_all_FIELD` for each of the `repeated` captures.
std::string write_match_lists(const Tdfa& tdfa, const StepTable& table,
                              const std::vector<std::string>& fields,
                              const std::vector<std::size_t>& repeated);

}  // namespace urigram::compiler

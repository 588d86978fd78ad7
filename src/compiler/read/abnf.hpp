#pragma once

#include <string>
#include <string_view>
#include <urigram/result.hpp>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// Reads ABNF (RFC 5234 and RFC 7405) and adds its rules to `base`, whose rules it may use or hide.
/// The text may be pasted from an RFC, with its indentation and page breaks. Prose that starts with
/// the name of a rule, such as `<host, see [URI]>`, is a reference. `file` names it in errors.
Result<Grammar, GrammarError> read_abnf(std::string_view text, const std::string& file,
                                        Grammar base);

}  // namespace urigram::compiler

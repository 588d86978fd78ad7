#pragma once

// The grammars of RFC 3986 and RFC 3987, at run time.

#include <optional>
#include <string_view>
#include <urigram/parse.hpp>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// grammar/core.abnf, uri.abnf, iri.abnf and unicode.abnf: the base for any other grammar.
/// With `Bidi::refuse`, `ucschar` leaves out what RFC 3987 section 4.1 forbids.
const Grammar& standard_grammar(Bidi bidi = Bidi::allow);

/// The standard grammar if it has `rule`, or else that with the built-in file that has it, such as
/// grammar/hostname.abnf.
std::optional<Grammar> built_in_grammar_with(std::string_view rule);

}  // namespace urigram::compiler

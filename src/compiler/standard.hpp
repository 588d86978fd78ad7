#pragma once

// The grammars of RFC 3986 and RFC 3987, at run time.

#include <cstddef>
#include <string_view>
#include <urigram/parse.hpp>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// grammar/core.abnf, uri.abnf, iri.abnf and unicode.abnf: the base for any other grammar.
/// With `Bidi::refuse`, `ucschar` leaves out what RFC 3987 section 4.1 forbids.
const Grammar& standard_grammar(Bidi bidi = Bidi::allow);

/// What the plain matcher makes of a reference.
struct Verdict {
  bool valid = false;
  std::size_t offset = 0;
  Layout layout{};
  HostKind host_kind = HostKind::none;
};

/// The oracle for `parse`.
Verdict match_reference(std::string_view text, Rule rule, Bidi bidi = Bidi::refuse);

}  // namespace urigram::compiler

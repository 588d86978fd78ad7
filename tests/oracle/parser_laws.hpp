#pragma once

// What must hold of the run-time parser on any grammar, for the harness and the tests.

#include <optional>
#include <string>
#include <string_view>

#include "compiler/match/parser.hpp"
#include "tests/oracle/guarded_page.hpp"

namespace urigram::oracle {

/// No fault if it is rare: rules that can be empty and call each other in circles can have
/// exponentially many ways to match nothing, which the search for captures may have to try.
inline constexpr char past_a_limit[] = "the captures are found within the limits";

/// The name of a law that `parser` breaks on `text`, of which the oracle says `expected`, if any.
inline const char* broken_law(const compiler::Parser& parser, std::string_view text,
                              const compiler::Match& expected) {
  static GuardedPage page;
  for (const std::string_view guarded : page.at_either_end(text)) {
    const std::optional<compiler::Match> match = parser.check(guarded);
    if (!match) return "a short text gets a verdict";
    if (match->matched != expected.matched) return "the verdict is the oracle's";
    if (match->offset != expected.offset) return "the offset is the oracle's";
    const std::optional<compiler::Match> parsed = parser.parse(guarded);
    if (!parsed) return past_a_limit;
    if (*parsed != expected) return "the captures are the oracle's";
  }
  if (expected.matched) return nullptr;
  const compiler::Symbol found = expected.offset == text.size()
                                     ? compiler::end_of_text
                                     : static_cast<unsigned char>(text[expected.offset]);
  const compiler::SymbolSet allowed =
      parser.expectation_after(text.substr(0, expected.offset)).value().symbols;
  if (allowed[found]) return "what is refused was not expected";
  return allowed.none() && expected.offset != 0 ? "something was expected" : nullptr;
}

}  // namespace urigram::oracle

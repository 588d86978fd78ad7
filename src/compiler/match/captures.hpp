#pragma once

#include <vector>

#include "compiler/match/lazy_automaton.hpp"
#include "compiler/match/match.hpp"

namespace urigram::compiler {

/// The captures of the `watched` rules in the text that `backward` has traced with
/// the reverse of `network`. Throws `TooComplex`.
std::vector<Capture> find_captures(const Network& network, const LazyAutomaton& backward,
                                   const std::vector<bool>& watched);

}  // namespace urigram::compiler

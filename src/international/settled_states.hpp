#pragma once

#include <vector>

#include "compiler/automaton.hpp"

namespace urigram {

/// For each state of `profile`, whether every text that gets there and that `generic` accepts is
/// sure to be accepted. Both run from their first start. A check of text that has been parsed can
/// stop at such a state: for http at the end of the host, and for data at the comma.
std::vector<bool> settled_states(const compiler::Automaton& profile,
                                 const compiler::Automaton& generic);

}  // namespace urigram

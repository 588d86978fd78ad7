#pragma once

#include <cstdint>
#include <vector>

#include "compiler/automata/automaton.hpp"

namespace urigram {

/// The bits of `Profile::traits` for each state of `profile`. From their first starts, it and
/// `generic` read what follows a scheme's colon.
std::vector<std::uint8_t> state_traits(const compiler::Automaton& profile,
                                       const compiler::Automaton& generic);

}  // namespace urigram

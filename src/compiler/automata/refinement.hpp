#pragma once

#include <cstdint>
#include <vector>

#include "compiler/automata/automaton.hpp"

namespace urigram::compiler {

/// Takes a block for each state, numbered from 0 without gaps, and splits the blocks until the
/// members of each go to the same block on every byte.
std::vector<std::uint32_t> refined(const Automaton& automaton, std::vector<std::uint32_t> block_of);

}  // namespace urigram::compiler

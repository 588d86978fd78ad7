#pragma once

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// For each rule of the grammar, whether it uses itself, directly or through others.
std::vector<bool> recursive_rules(const Grammar& grammar);

}  // namespace urigram::compiler

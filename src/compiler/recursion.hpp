#pragma once

#include <urigram/export.h>

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// For each rule of the grammar, whether it uses itself, directly or through others.
URIGRAM_API std::vector<bool> recursive_rules(const Grammar& grammar);

}  // namespace urigram::compiler

#pragma once

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// For each rule of the grammar, the rules that its body names.
std::vector<std::vector<RuleId>> direct_uses(const Grammar& grammar);

/// For each rule of the grammar, whether it uses itself, directly or through others.
std::vector<bool> recursive_rules(const Grammar& grammar);

/// An expression with the language of `rule`, in which repetitions stand for the references to
/// `rule` at its start and at its end. Those in the middle stay, as in `"(" rule ")"`.
///
/// Where the recursion passes through other rules, their bodies take their place, unless they are
/// marked in `kept`, which has an entry for each rule of the grammar.
///
/// Throws `std::length_error` if the result would be too large to compile.
Expression body_with_loops(const Grammar& grammar, RuleId rule, const std::vector<bool>& kept);

}  // namespace urigram::compiler

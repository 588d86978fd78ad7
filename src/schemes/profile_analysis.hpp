#pragma once

// What can be learnt of a profile by running its automaton beside that of RFC 3986. From their
// first starts, both read what follows a scheme's colon.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/automata/automaton.hpp"

namespace urigram {

/// For each state of `profile`, the bits `Profile::accepts_rest` and `Profile::userinfo_only`.
std::vector<std::uint32_t> label_states(const compiler::Automaton& profile,
                                        const compiler::Automaton& generic);

/// The characters that RFC 3986 lets stand in a component, but that a profile takes as data there
/// only if they are escaped.
struct EscapeSets {
  std::string in_item;
  /// Without those that the profile needs as delimiters.
  std::string in_whole;
};

/// Which `candidates` to escape in the component that `rules` make up. A character is data where it
/// and its escape lead to the same state. `generic` is not minimized, so its states know their
/// rules.
EscapeSets extra_escapes(const compiler::Automaton& profile, const compiler::Automaton& generic,
                         const std::vector<compiler::RuleId>& rules, std::string_view candidates);

}  // namespace urigram

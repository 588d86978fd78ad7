#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/automata/automaton.hpp"

namespace urigram {

/// The bits of `Profile::traits` for each state of `profile`. From their first starts, it and
/// `generic` read what follows a scheme's colon.
std::vector<std::uint8_t> state_traits(const compiler::Automaton& profile,
                                       const compiler::Automaton& generic);

/// The characters that RFC 3986 lets stand in a component, but that a profile takes as data there
/// only if they are escaped.
struct ExtraEscapes {
  std::string in_item;
  /// Without those that the profile needs as delimiters.
  std::string in_whole;
};

/// `generic` is not minimized, so that it knows which of its states lie in `rules`.
ExtraEscapes extra_escapes(const compiler::Automaton& profile, const compiler::Automaton& generic,
                           const std::vector<compiler::RuleId>& rules, std::string_view candidates);

}  // namespace urigram

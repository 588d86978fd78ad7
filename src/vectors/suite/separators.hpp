#pragma once

// Suffixes that tell the states of a minimal automaton apart, for the Wp method (Fujiwara, von
// Bochmann, Khendek, Amalou and Ghedamsi, 1991). A suffix separates two states if one accepts it.

#include <cstddef>
#include <string>
#include <vector>

#include "vectors/suite/tour.hpp"

namespace urigram::vectors {

struct Separators {
  static constexpr std::size_t max_states = 2048;

  /// W: together they separate every two states, the dead one included.
  std::vector<std::string> suffixes;
  /// For each live state, the few suffixes, by number, that separate it from all others.
  std::vector<std::vector<std::size_t>> identifiers;
};

Separators separators_of(const Tour& minimal);

}  // namespace urigram::vectors

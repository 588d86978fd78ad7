#pragma once

// Most bytes of a text keep the automaton in one state and touch no register: a run, such as a
// path. A search finds the end of a run far sooner than a branch for each byte does. Short cycles
// back to the state, such as "%20" or a character of UTF-8, stay inside the search.

#include <vector>

#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {

/// The sets of the two to four bytes that lead from a state back to it.
using Cycle = std::vector<ByteSet>;

struct Run {
  ByteSet bytes;
  /// The likeliest, of at most three bytes. No byte that leads one is inside one, so a vector can
  /// recognize each wherever it starts.
  std::vector<Cycle> cycles;
  /// Others, which are passed one at a time.
  std::vector<Cycle> rare_cycles;
  /// Whether it is likely to end within a few bytes, as a name or a number does.
  bool is_short;
};

/// Whether `edge` is part of the run of `state`.
inline bool is_loop(const Tdfa::Edge& edge, Tdfa::StateId state) {
  return edge.transition.target == state && edge.transition.assignments.empty();
}

bool has_run(const Tdfa& tdfa, Tdfa::StateId state);

Run run_of(const Tdfa& tdfa, Tdfa::StateId state);

}  // namespace urigram::compiler

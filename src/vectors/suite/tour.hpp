#pragma once

#include <cstddef>
#include <string>
#include <urigram/result.hpp>
#include <vector>

#include "vectors/model/model.hpp"

namespace urigram::vectors {

/// An automaton, with the shortest and plainest ways into and out of each state.
class Tour {
 public:
  static constexpr std::size_t max_states = 10'000;
  static constexpr std::size_t max_distance = 1000;

  /// States are merged only if they are in the same rules and accept the same
  /// texts. Fails if there is no automaton, and past the limits.
  static Result<Tour> labelled(const Model& model);

  explicit Tour(Automaton automaton);

  const Automaton& automaton() const { return automaton_; }
  /// The live states, the nearest to the start first.
  const std::vector<StateId>& states() const { return states_; }
  /// The bytes of each class. Both the classes and their bytes are in order of plainness.
  const std::vector<std::string>& classes() const { return classes_; }

  StateId next(StateId state, char byte) const {
    return automaton_.next(state, static_cast<std::uint8_t>(byte));
  }
  const std::string& way_in(StateId state) const { return ways_in_[state]; }
  /// What makes a valid text of one that has come to `state`.
  const std::string& way_out(StateId state) const { return ways_out_[state]; }

  /// The text that takes `byte` in `state` and goes on to be valid; or, if the byte is refused,
  /// that would be valid without it.
  std::string text_through(StateId state, char byte) const;

 private:
  void find_ways_in();
  void find_ways_out();

  Automaton automaton_;
  std::vector<StateId> states_;
  std::vector<std::string> classes_;
  std::vector<std::string> ways_in_;
  std::vector<std::string> ways_out_;
};

// Suffixes that tell the states of a minimal automaton apart, for the Wp method (Fujiwara, von
// Bochmann, Khendek, Amalou and Ghedamsi, 1991). A suffix separates two states if one accepts it.

struct Separators {
  static constexpr std::size_t max_states = 2048;

  /// W: together they separate every two states, the dead one included.
  std::vector<std::string> suffixes;
  /// For each live state, the few suffixes, by number, that separate it from all others.
  std::vector<std::vector<std::size_t>> identifiers;
};

Separators separators_of(const Tour& minimal);

}  // namespace urigram::vectors

#include "vectors/suite/separators.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

namespace urigram::vectors {
namespace {

using StateSet = std::bitset<Separators::max_states>;

struct Suffix {
  std::string text;
  StateSet accepted_by;
};

/// States, in blocks that the suffixes so far do not split.
class Blocks {
 public:
  explicit Blocks(std::size_t states) : block_of_(states) {}

  std::size_t pairs_split_by(const Suffix& suffix) const {
    std::vector<std::array<std::size_t, 2>> sides(count_);
    for (StateId state = 0; state < block_of_.size(); ++state) {
      ++sides[block_of_[state]][suffix.accepted_by[state]];
    }
    std::size_t pairs = 0;
    for (const auto& [refusing, accepting] : sides) pairs += refusing * accepting;
    return pairs;
  }

  void split_by(const Suffix& suffix) {
    std::vector<std::size_t> renamed(2 * std::exchange(count_, 0), SIZE_MAX);
    for (StateId state = 0; state < block_of_.size(); ++state) {
      std::size_t& block = renamed[2 * block_of_[state] + suffix.accepted_by[state]];
      if (block == SIZE_MAX) block = count_++;
      block_of_[state] = block;
    }
  }

 private:
  std::vector<std::size_t> block_of_;
  std::size_t count_ = 1;
};

// If no byte before a kept suffix splits a block, no text does (Moore, 1956).
std::vector<Suffix> enough_suffixes(const Tour& tour) {
  const std::size_t count = tour.automaton().states.size();
  std::vector<Suffix> kept(1);
  for (const StateId state : tour.states()) {
    kept[0].accepted_by[state] = tour.automaton().states[state].accepting;
  }
  Blocks blocks(count);
  blocks.split_by(kept[0]);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    for (const std::string& bytes : tour.classes()) {
      Suffix longer{bytes[0] + kept[i].text, {}};
      for (const StateId state : tour.states()) {
        longer.accepted_by[state] = kept[i].accepted_by[tour.next(state, bytes[0])];
      }
      if (blocks.pairs_split_by(longer) == 0) continue;
      blocks.split_by(longer);
      kept.push_back(std::move(longer));
    }
  }
  return kept;
}

// The longer suffixes were found last and often do the work of earlier ones too.
std::vector<Suffix> without_needless(std::vector<Suffix> suffixes, std::size_t states) {
  std::vector<Suffix> needed;
  Blocks blocks(states);
  for (auto suffix = suffixes.rbegin(); suffix != suffixes.rend(); ++suffix) {
    if (blocks.pairs_split_by(*suffix) == 0) continue;
    blocks.split_by(*suffix);
    needed.push_back(std::move(*suffix));
  }
  std::reverse(needed.begin(), needed.end());
  return needed;
}

// Takes the suffix that rules out the most other states, again and again.
std::vector<std::size_t> identifier_of(StateId state, std::size_t states,
                                       const std::vector<Suffix>& suffixes) {
  const auto agreeing = [state](const Suffix& suffix) {
    return suffix.accepted_by[state] ? suffix.accepted_by : ~suffix.accepted_by;
  };
  std::vector<std::size_t> chosen;
  StateSet alike = ~StateSet() >> (Separators::max_states - states);
  for (std::size_t fewest = states; fewest > 1; alike &= agreeing(suffixes[chosen.back()])) {
    chosen.emplace_back();
    for (std::size_t i = 0; i < suffixes.size(); ++i) {
      const std::size_t left = (alike & agreeing(suffixes[i])).count();
      if (left >= fewest) continue;
      fewest = left;
      chosen.back() = i;
    }
  }
  return chosen;
}

}  // namespace

Separators separators_of(const Tour& minimal) {
  const std::size_t states = minimal.automaton().states.size();
  const std::vector<Suffix> suffixes = without_needless(enough_suffixes(minimal), states);
  Separators separators{{}, std::vector<std::vector<std::size_t>>(states)};
  for (const Suffix& suffix : suffixes) separators.suffixes.push_back(suffix.text);
  for (const StateId state : minimal.states()) {
    separators.identifiers[state] = identifier_of(state, states, suffixes);
  }
  return separators;
}

}  // namespace urigram::vectors

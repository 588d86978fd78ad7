#include "vectors/suite/tour.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <queue>
#include <unordered_set>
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

Suffix after_byte(const Tour& tour, char byte, const Suffix& rest) {
  Suffix suffix{byte + rest.text, {}};
  for (const StateId state : tour.states()) {
    suffix.accepted_by[state] = rest.accepted_by[tour.next(state, byte)];
  }
  return suffix;
}

// Moore's algorithm (1956): puts each byte before each suffix, and keeps those that tell more
// states apart. Once none does, no text would.
std::vector<Suffix> enough_suffixes(const Tour& tour) {
  std::vector<Suffix> kept(1);
  for (const StateId state : tour.states()) {
    kept[0].accepted_by[state] = tour.automaton().states[state].accepting;
  }
  Blocks blocks(tour.automaton().states.size());
  blocks.split_by(kept[0]);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    for (const std::string& bytes : tour.classes()) {
      Suffix longer = after_byte(tour, bytes[0], kept[i]);
      if (blocks.pairs_split_by(longer) == 0) continue;
      blocks.split_by(longer);
      kept.push_back(std::move(longer));
    }
  }
  return kept;
}

// Longer suffixes often do the work of several short ones.
void add_longer_suffixes(const Tour& tour, std::vector<Suffix>& suffixes) {
  const std::size_t most = 200'000 / tour.states().size();
  std::unordered_set<StateSet> seen;
  for (std::size_t i = 0; i < suffixes.size() && suffixes.size() < most; ++i) {
    for (const std::string& bytes : tour.classes()) {
      Suffix longer = after_byte(tour, bytes[0], suffixes[i]);
      if (seen.insert(longer.accepted_by).second) suffixes.push_back(std::move(longer));
    }
  }
}

// Takes the suffix that splits the most pairs, again and again. A count in the queue may be out of
// date, but is never too low.
std::vector<Suffix> fewest_of(const std::vector<Suffix>& suffixes, std::size_t states) {
  std::priority_queue<std::pair<std::size_t, std::size_t>> queue;
  for (std::size_t i = 0; i < suffixes.size(); ++i) queue.emplace(SIZE_MAX, ~i);
  std::vector<Suffix> chosen;
  for (Blocks blocks(states); !queue.empty();) {
    const auto [old_pairs, rank] = queue.top();
    queue.pop();
    const std::size_t pairs = blocks.pairs_split_by(suffixes[~rank]);
    if (pairs == old_pairs) {
      blocks.split_by(chosen.emplace_back(suffixes[~rank]));
    } else if (pairs > 0) {
      queue.emplace(pairs, rank);
    }
  }
  return chosen;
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
  std::vector<Suffix> suffixes = enough_suffixes(minimal);
  add_longer_suffixes(minimal, suffixes);
  suffixes = fewest_of(suffixes, states);
  Separators separators{{}, std::vector<std::vector<std::size_t>>(states)};
  for (const Suffix& suffix : suffixes) separators.suffixes.push_back(suffix.text);
  for (const StateId state : minimal.states()) {
    separators.identifiers[state] = identifier_of(state, states, suffixes);
  }
  return separators;
}

}  // namespace urigram::vectors

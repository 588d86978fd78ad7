// Minimization by Hopcroft's algorithm. The states start in blocks by what they accept. A block
// then splits every block of which only some members lead into it. Only the smaller part of a split
// needs a turn of its own, which makes the time n log n.

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "compiler/automata/automaton.hpp"

namespace urigram::compiler {
namespace {

using Numbers = std::vector<std::uint32_t>;

// Each block is a stretch of `states_`, with its marked members at the front.
class StateBlocks {
 public:
  explicit StateBlocks(std::vector<std::uint32_t> block_of)
      : block_of_(std::move(block_of)), states_(block_of_.size()), index_of_(block_of_.size()) {
    std::iota(states_.begin(), states_.end(), 0);
    std::sort(states_.begin(), states_.end(),
              [this](StateId a, StateId b) { return block_of_[a] < block_of_[b]; });
    for (std::uint32_t i = 0; i < states_.size(); ++i) {
      index_of_[states_[i]] = i;
      if (block_of_[states_[i]] == blocks_.size()) blocks_.push_back({i, i, i});
      ++blocks_.back().end;
    }
  }

  std::size_t count() const { return blocks_.size(); }
  std::vector<StateId> members(std::size_t block) const {
    return {states_.begin() + blocks_[block].begin, states_.begin() + blocks_[block].end};
  }

  void mark(StateId state) {
    Block& block = blocks_[block_of_[state]];
    if (block.unmarked == block.begin) touched_.push_back(block_of_[state]);
    const StateId other = states_[block.unmarked++];
    std::swap(states_[index_of_[state]], states_[index_of_[other]]);
    std::swap(index_of_[state], index_of_[other]);
  }

  /// The smaller part of each block that is split becomes a new block.
  void split_marked() {
    for (const std::uint32_t id : touched_) {
      const auto [begin, middle, end] = blocks_[id];
      blocks_[id].unmarked = begin;
      if (middle == end) continue;
      Block smaller{begin, begin, middle};
      Block larger{middle, middle, end};
      if (middle - begin > end - middle) std::swap(smaller, larger);
      for (std::uint32_t i = smaller.begin; i < smaller.end; ++i) {
        block_of_[states_[i]] = static_cast<std::uint32_t>(blocks_.size());
      }
      blocks_[id] = larger;
      blocks_.push_back(smaller);
    }
    touched_.clear();
  }

  std::vector<std::uint32_t> result() && { return std::move(block_of_); }

 private:
  struct Block {
    std::uint32_t begin;
    std::uint32_t unmarked;
    std::uint32_t end;
  };

  std::vector<std::uint32_t> block_of_;
  std::vector<StateId> states_;
  std::vector<std::uint32_t> index_of_;
  std::vector<Block> blocks_;
  std::vector<std::uint32_t> touched_;
};

// Takes a block for each state, numbered from 0 without gaps, and splits the blocks until the
// members of each go to the same block on every byte.
Numbers refined(const Automaton& automaton, Numbers block_of) {
  std::vector<std::vector<std::uint32_t>> arrivals(automaton.states.size());
  for (std::uint32_t i = 0; i < automaton.transitions.size(); ++i) {
    arrivals[automaton.transitions[i]].push_back(i);
  }
  StateBlocks blocks(std::move(block_of));
  std::vector<std::vector<StateId>> sources(automaton.class_count);
  // One block needs no turn, and the first has the dead state, where most transitions go.
  for (std::size_t splitter = 1; splitter < blocks.count(); ++splitter) {
    for (const StateId target : blocks.members(splitter)) {
      for (const std::uint32_t i : arrivals[target]) {
        sources[i % automaton.class_count].push_back(i / automaton.class_count);
      }
    }
    for (std::vector<StateId>& on_one_class : sources) {
      for (const StateId state : on_one_class) blocks.mark(state);
      blocks.split_marked();
      on_one_class.clear();
    }
  }
  return std::move(blocks).result();
}

struct Partition {
  Numbers block_of;
  /// The first member of each block.
  Numbers representatives;
};

// Groups the numbers below `count` by their signatures, in order of first appearance.
template <class Signature>
Partition partition_by(std::size_t count, const Signature& signature_of) {
  Partition partition;
  std::map<Numbers, std::uint32_t> blocks;
  for (std::uint32_t item = 0; item < count; ++item) {
    const auto [block, is_new] = blocks.try_emplace(signature_of(item), blocks.size());
    if (is_new) partition.representatives.push_back(item);
    partition.block_of.push_back(block->second);
  }
  return partition;
}

Partition equivalent_states(const Automaton& automaton, std::span<const std::uint32_t> labels) {
  const std::size_t count = automaton.states.size();
  const Partition labelled = partition_by(count, [&](StateId state) {
    return Numbers{automaton.states[state].accepting, labels.empty() ? 0 : labels[state]};
  });
  const Numbers block_of = refined(automaton, labelled.block_of);
  return partition_by(count, [&](StateId state) { return Numbers{block_of[state]}; });
}

}  // namespace

Automaton minimize(const Automaton& automaton, std::span<const std::uint32_t> labels) {
  const Partition states = equivalent_states(automaton, labels);
  const auto target = [&](StateId state, std::uint32_t byte) {
    return states.block_of[automaton.next(state, static_cast<std::uint8_t>(byte))];
  };
  const Partition bytes = partition_by(256, [&](std::uint32_t byte) {
    Numbers column;
    for (const StateId state : states.representatives) column.push_back(target(state, byte));
    return column;
  });

  Automaton result;
  result.places = automaton.places;
  for (const StateId start : automaton.starts) result.starts.push_back(states.block_of[start]);
  std::copy(bytes.block_of.begin(), bytes.block_of.end(), result.byte_class.begin());
  result.class_count = bytes.representatives.size();
  for (const StateId state : states.representatives) {
    result.states.push_back({automaton.states[state].accepting});
    for (const auto byte : bytes.representatives) result.transitions.push_back(target(state, byte));
  }
  for (StateId state = 0; state < automaton.states.size(); ++state) {
    const Numbers& own = automaton.states[state].places;
    Numbers& places = result.states[states.block_of[state]].places;
    places.insert(places.end(), own.begin(), own.end());
  }
  for (Automaton::State& state : result.states) {
    std::sort(state.places.begin(), state.places.end());
    state.places.erase(std::unique(state.places.begin(), state.places.end()), state.places.end());
  }
  return result;
}

}  // namespace urigram::compiler

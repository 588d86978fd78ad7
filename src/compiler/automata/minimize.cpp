#include <algorithm>
#include <map>

#include "compiler/automata/automaton.hpp"
#include "compiler/automata/refinement.hpp"

namespace urigram::compiler {
namespace {

using Numbers = std::vector<std::uint32_t>;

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

// Runs the two automata side by side to find the pairs of states that some text reaches. A pair is
// in doubt if only the generic state accepts, or if it leads to a pair that is in doubt.

#include "international/settled_states.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace urigram {
namespace {

using compiler::Automaton;
using StatePair = std::pair<compiler::StateId, compiler::StateId>;
using Predecessors = std::map<StatePair, std::set<StatePair>>;

Predecessors reachable_pairs(const Automaton& profile, const Automaton& generic) {
  std::vector<StatePair> pending{{profile.starts.front(), generic.starts.front()}};
  Predecessors pairs{{pending.front(), {}}};
  while (!pending.empty()) {
    const StatePair from = pending.back();
    pending.pop_back();
    for (std::uint8_t byte = 0; byte < 0x80; ++byte) {
      const StatePair to{profile.next(from.first, byte), generic.next(from.second, byte)};
      if (to.second == Automaton::dead) continue;
      const auto [entry, is_new] = pairs.try_emplace(to);
      entry->second.insert(from);
      if (is_new) pending.push_back(to);
    }
  }
  return pairs;
}

}  // namespace

std::vector<bool> settled_states(const Automaton& profile, const Automaton& generic) {
  Predecessors pairs = reachable_pairs(profile, generic);
  std::vector<bool> settled(profile.states.size());
  std::vector<StatePair> in_doubt;
  for (const auto& entry : pairs) {
    const auto [own, other] = entry.first;
    settled[own] = true;
    if (generic.states[other].accepting && !profile.states[own].accepting) {
      in_doubt.push_back(entry.first);
    }
  }
  while (!in_doubt.empty()) {
    const StatePair pair = in_doubt.back();
    in_doubt.pop_back();
    settled[pair.first] = false;
    const std::set<StatePair> earlier = std::exchange(pairs[pair], {});
    in_doubt.insert(in_doubt.end(), earlier.begin(), earlier.end());
  }
  return settled;
}

}  // namespace urigram

#include "schemes/profile_analysis.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include "schemes/profile.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

using compiler::Automaton;
using StatePair = std::pair<compiler::StateId, compiler::StateId>;
using Predecessors = std::map<StatePair, std::vector<StatePair>>;

/// Runs the two automata side by side.
Predecessors reachable_pairs(const Automaton& profile, const Automaton& generic, StatePair start) {
  std::vector<StatePair> pending{start};
  Predecessors pairs{{pending.front(), {}}};
  while (!pending.empty()) {
    const StatePair from = pending.back();
    pending.pop_back();
    std::set<StatePair> successors;
    for (std::uint8_t byte = 0; byte < 0x80; ++byte) {
      const compiler::StateId other = generic.next(from.second, byte);
      if (other != Automaton::dead) successors.insert({profile.next(from.first, byte), other});
    }
    for (const StatePair& to : successors) {
      const auto [entry, is_new] = pairs.try_emplace(to);
      entry->second.push_back(from);
      if (is_new) pending.push_back(to);
    }
  }
  return pairs;
}

/// A pair of states is in doubt if only the generic one accepts, or if it leads to a pair that is.
std::vector<bool> states_that_accept_the_rest(const Automaton& profile, const Automaton& generic) {
  Predecessors pairs = reachable_pairs(profile, generic, {profile.starts[0], generic.starts[0]});
  std::vector<bool> accepts_rest(profile.states.size());
  std::vector<StatePair> in_doubt;
  for (const auto& entry : pairs) {
    const auto [own, other] = entry.first;
    accepts_rest[own] = true;
    if (generic.states[other].accepting && !profile.states[own].accepting) {
      in_doubt.push_back(entry.first);
    }
  }
  while (!in_doubt.empty()) {
    const StatePair pair = in_doubt.back();
    in_doubt.pop_back();
    accepts_rest[pair.first] = false;
    const std::vector<StatePair> earlier = std::exchange(pairs[pair], {});
    in_doubt.insert(in_doubt.end(), earlier.begin(), earlier.end());
  }
  return accepts_rest;
}

/// For each state, whether an authority could come to its end from there without an `@`.
std::vector<bool> states_that_need_no_at_sign(const Automaton& profile) {
  std::vector<bool> can_end(profile.states.size());
  const auto finds_an_end = [&](compiler::StateId state) {
    for (std::uint8_t byte = 0; byte < 0x80; ++byte) {
      const compiler::StateId next = profile.next(state, byte);
      const bool ends_authority = chars::authority_ends.contains(byte);
      if (ends_authority ? next != Automaton::dead : byte != '@' && can_end[next]) return true;
    }
    return profile.states[state].accepting;
  };
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (auto state = static_cast<compiler::StateId>(can_end.size()); state-- > 0;) {
      if (!can_end[state] && finds_an_end(state)) can_end[state] = has_changed = true;
    }
  }
  return can_end;
}

/// Whether all that is accepted from the second state is accepted from the first.
bool includes(const Automaton& automaton, StatePair states) {
  return std::ranges::all_of(reachable_pairs(automaton, automaton, states), [&](const auto& entry) {
    const auto [wider, narrower] = entry.first;
    return automaton.states[wider].accepting || !automaton.states[narrower].accepting;
  });
}

}  // namespace

EscapeSets extra_escapes(const Automaton& profile, const Automaton& generic,
                         const std::vector<compiler::RuleId>& rules, std::string_view candidates) {
  const Predecessors pairs =
      reachable_pairs(profile, generic, {profile.starts[0], generic.starts[0]});
  // A host could be userinfo to RFC 3986, but not under a profile that has no userinfo at all.
  const auto is_in_component = [&](compiler::OccurrenceId place) {
    return std::ranges::any_of(rules, [&](auto rule) { return generic.is_inside(place, rule); });
  };
  const auto can_only_be_in_component = [&](const auto& entry) {
    const auto& places = generic.states[entry.first.second].places;
    return entry.first.first != Automaton::dead && std::ranges::all_of(places, is_in_component);
  };
  if (std::ranges::none_of(pairs, can_only_be_in_component)) return {};

  EscapeSets escapes;
  for (const char c : candidates) {
    const std::string escape = "%" + ascii::hex(c, 2);
    std::set<StatePair> escaped_and_plain;
    for (const auto& entry : pairs) {
      const auto [own, other] = entry.first;
      const auto holds_escape = [&, inside = generic.next(other, '%')](compiler::RuleId rule) {
        return generic.is_in(inside, rule);
      };
      if (std::ranges::any_of(rules, holds_escape)) {
        escaped_and_plain.insert({profile.after(own, escape), profile.next(own, c)});
      }
    }
    escaped_and_plain.erase(StatePair{});
    const auto is_data = [](StatePair after) { return after.first == after.second; };
    const auto takes_escape = [](StatePair after) { return after.first != Automaton::dead; };
    if (std::ranges::any_of(escaped_and_plain, is_data) ||
        std::ranges::none_of(escaped_and_plain, takes_escape)) {
      continue;
    }
    escapes.in_item += c;
    const auto escape_serves = [&](StatePair after) { return includes(profile, after); };
    if (std::ranges::all_of(escaped_and_plain, escape_serves)) escapes.in_whole += c;
  }
  return escapes;
}

std::vector<std::uint32_t> label_states(const Automaton& profile, const Automaton& generic) {
  const std::vector<bool> accepts_rest = states_that_accept_the_rest(profile, generic);
  const std::vector<bool> needs_no_at_sign = states_that_need_no_at_sign(profile);
  std::vector<std::uint32_t> labels(profile.states.size());
  for (std::size_t state = 0; state < labels.size(); ++state) {
    if (accepts_rest[state]) labels[state] |= Profile::accepts_rest;
    if (!needs_no_at_sign[state]) labels[state] |= Profile::userinfo_only;
  }
  return labels;
}

}  // namespace urigram

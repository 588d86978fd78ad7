#include "vectors/suite/tour.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace urigram::vectors {
namespace {

// The subset construction numbers states breadth first, so the last is the furthest.
std::size_t greatest_distance(const Automaton& automaton) {
  std::vector<std::size_t> distances(automaton.states.size());
  for (std::size_t i = 0; i < automaton.transitions.size(); ++i) {
    std::size_t& distance = distances[automaton.transitions[i]];
    if (distance == 0 && automaton.transitions[i] > automaton.starts.front()) {
      distance = distances[i / automaton.class_count] + 1;
    }
  }
  return distances.back();
}

// States get the same label if they lie within the same rules of the grammar.
std::vector<std::uint32_t> labels_of(const Automaton& automaton) {
  std::map<std::pair<RuleId, std::uint32_t>, std::uint32_t> chains;
  std::vector<std::uint32_t> chain_of;
  for (const auto& [rule, parent] : automaton.places) {
    const std::uint32_t outer = parent == compiler::Occurrence::nowhere ? parent : chain_of[parent];
    chain_of.push_back(chains.try_emplace({rule, outer}, chains.size()).first->second);
  }
  std::map<std::set<std::uint32_t>, std::uint32_t> known;
  std::vector<std::uint32_t> labels;
  for (const Automaton::State& state : automaton.states) {
    std::set<std::uint32_t> own;
    for (const compiler::OccurrenceId place : state.places) own.insert(chain_of[place]);
    labels.push_back(known.try_emplace(std::move(own), known.size()).first->second);
  }
  return labels;
}

}  // namespace

Result<Tour> Tour::labelled(const Model& model) {
  if (!model.automaton()) return error_from(model.automaton().error());
  const Automaton& automaton = *model.automaton();
  if (automaton.states.size() > max_states || greatest_distance(automaton) > max_distance) {
    const compiler::Definition& rule = model.grammar()[model.start()];
    return error_from({rule.file, rule.position,
                       rule.name + " is too large to cover in full: the limit is " +
                           std::to_string(max_states) + " states, each within " +
                           std::to_string(max_distance) + " bytes of the start"});
  }
  return Tour(minimize(automaton, labels_of(automaton)));
}

Tour::Tour(Automaton automaton)
    : automaton_(std::move(automaton)),
      classes_(automaton_.class_count),
      ways_in_(automaton_.states.size()),
      ways_out_(automaton_.states.size()) {
  for (unsigned byte = 0; byte < 256; ++byte) {
    classes_[automaton_.byte_class[byte]] += static_cast<char>(byte);
  }
  std::for_each(classes_.begin(), classes_.end(), sort_by_plainness);
  std::sort(classes_.begin(), classes_.end(),
            [](const std::string& a, const std::string& b) { return is_plainer(a[0], b[0]); });
  find_ways_in();
  find_ways_out();
}

void Tour::find_ways_in() {
  std::vector<bool> reached(automaton_.states.size());
  states_ = {automaton_.starts.front()};
  reached[Automaton::dead] = reached[states_.front()] = true;
  for (std::size_t i = 0; i < states_.size(); ++i) {
    for (const std::string& bytes : classes_) {
      const StateId target = next(states_[i], bytes[0]);
      if (reached[target]) continue;
      reached[target] = true;
      ways_in_[target] = ways_in_[states_[i]] + bytes[0];
      states_.push_back(target);
    }
  }
}

void Tour::find_ways_out() {
  std::vector<std::vector<std::pair<StateId, char>>> arrivals(automaton_.states.size());
  std::vector<bool> reached(automaton_.states.size());
  std::vector<StateId> queue;
  for (const StateId state : states_) {
    for (const std::string& bytes : classes_) {
      arrivals[next(state, bytes[0])].emplace_back(state, bytes[0]);
    }
    reached[state] = automaton_.states[state].accepting;
    if (reached[state]) queue.push_back(state);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const auto& [source, byte] : arrivals[queue[i]]) {
      if (reached[source]) continue;
      reached[source] = true;
      ways_out_[source] = byte + ways_out_[queue[i]];
      queue.push_back(source);
    }
  }
}

std::string Tour::text_through(StateId state, char byte) const {
  const StateId target = next(state, byte);
  return way_in(state) + byte + way_out(target == Automaton::dead ? state : target);
}

}  // namespace urigram::vectors

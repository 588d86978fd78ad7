#include "compiler/automata/automaton.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <string>
#include <utility>

namespace urigram::compiler {
namespace {

class SubsetConstruction {
 public:
  explicit SubsetConstruction(const Nfa& nfa) : nfa_(nfa), seen_(nfa.nodes.size()) {
    automaton_.places = nfa.places;
    split_bytes_into_classes();
    state_of({});
    for (const Nfa::NodeId start : nfa.starts) automaton_.starts.push_back(state_of({start}));
  }

  /// Stops, and returns false, once the automaton is too large.
  bool run() {
    // Each row may add states, so this cannot be a loop over the range.
    for (StateId state = 0; state < subsets_.size(); ++state) {
      if (subsets_.size() > Automaton::max_states || work_ > max_work) return false;
      add_row(state);
    }
    return true;
  }

  Automaton result() && { return std::move(automaton_); }

 private:
  using Nodes = std::vector<Nfa::NodeId>;

  // A few states can be large enough to take minutes; this is a fraction of a second.
  static constexpr std::size_t max_work = 30'000'000;

  void split_bytes_into_classes() {
    std::bitset<257> starts_class;
    for (const Nfa::Node& node : nfa_.nodes) {
      if (node.reads()) starts_class.set(node.bytes.first).set(node.bytes.last + 1U);
    }
    for (std::size_t byte = 1; byte < 256; ++byte) {
      automaton_.byte_class[byte] = automaton_.byte_class[byte - 1] + (starts_class[byte] ? 1 : 0);
    }
    automaton_.class_count = automaton_.byte_class.back() + 1U;
  }

  // The nodes that read, and `success`, that `pending` leads to without reading.
  Nodes closure(Nodes pending) {
    Nodes subset;
    ++visit_;
    for (; !pending.empty(); ++work_) {
      const Nfa::NodeId id = pending.back();
      pending.pop_back();
      if (std::exchange(seen_[id], visit_) == visit_) continue;
      const Nfa::Node& node = nfa_.nodes[id];
      if (node.reads() || id == Nfa::success) {
        subset.push_back(id);
      } else {
        pending.insert(pending.end(), node.successors.begin(), node.successors.end());
      }
    }
    std::sort(subset.begin(), subset.end());
    return subset;
  }

  StateId state_of(const Nodes& entries) {
    const auto [known, is_new] = by_entries_.try_emplace(entries);
    if (is_new) known->second = state_of_subset(closure(entries));
    return known->second;
  }

  StateId state_of_subset(Nodes subset) {
    const auto [known, is_new] = by_subset_.try_emplace(std::move(subset), subsets_.size());
    if (!is_new) return known->second;
    subsets_.push_back(&known->first);
    Automaton::State& state = automaton_.states.emplace_back();
    for (const Nfa::NodeId id : known->first) {
      if (id == Nfa::success) {
        state.accepting = true;
      } else {
        state.places.push_back(nfa_.nodes[id].place);
      }
    }
    std::sort(state.places.begin(), state.places.end());
    state.places.erase(std::unique(state.places.begin(), state.places.end()), state.places.end());
    return known->second;
  }

  void add_row(StateId state) {
    std::vector<Nodes> entries(automaton_.class_count);
    const std::size_t row = automaton_.readers.size();
    automaton_.readers.resize(row + automaton_.class_count, Occurrence::nowhere);
    for (const Nfa::NodeId id : *subsets_[state]) {
      const Nfa::Node& node = nfa_.nodes[id];
      if (!node.reads()) continue;
      const std::size_t last = automaton_.byte_class[node.bytes.last];
      for (std::size_t i = automaton_.byte_class[node.bytes.first]; i <= last; ++i, ++work_) {
        if (entries[i].empty()) automaton_.readers[row + i] = node.place;
        entries[i].push_back(node.successors.front());
      }
    }
    for (const Nodes& entry : entries) {
      automaton_.transitions.push_back(entry.empty() ? Automaton::dead : state_of(entry));
    }
  }

  const Nfa& nfa_;
  Automaton automaton_;
  std::map<Nodes, StateId> by_entries_;
  std::map<Nodes, StateId> by_subset_;
  std::vector<const Nodes*> subsets_;
  std::vector<std::size_t> seen_;
  std::size_t visit_ = 0;
  std::size_t work_ = 0;
};

}  // namespace

std::vector<std::uint8_t> Automaton::flags(std::span<const std::uint32_t> labels) const {
  std::vector<std::uint8_t> packed(states.size());
  for (std::size_t i = 0; i < packed.size(); ++i) {
    packed[i] = Table::pack(states[i].accepting, labels[i]);
  }
  return packed;
}

bool Automaton::is_inside(OccurrenceId place, RuleId rule) const {
  while (place != Occurrence::nowhere && places[place].rule != rule) place = places[place].parent;
  return place != Occurrence::nowhere;
}

bool Automaton::is_in(StateId state, RuleId rule) const {
  return std::ranges::any_of(states[state].places,
                             [&](OccurrenceId p) { return is_inside(p, rule); });
}

Result<Automaton, GrammarError> build_automaton(const Grammar& grammar,
                                                std::span<const RuleId> starts) {
  const Result<Nfa, GrammarError> nfa = build_nfa(grammar, starts);
  if (!nfa) return nfa.error();
  SubsetConstruction construction(*nfa);
  if (construction.run()) return std::move(construction).result();
  const Definition& rule = grammar[starts.front()];
  return rule.error("the automaton for " + rule.name + " is too large: the limit is " +
                    std::to_string(Automaton::max_states) + " states");
}

}  // namespace urigram::compiler

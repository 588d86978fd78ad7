#include "compiler/emit/step_table.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "compiler/emit/c_text.hpp"
#include "compiler/emit/runs.hpp"

namespace urigram::compiler {
namespace {

// How often a short random walk, which takes each way out of a state alike, visits each state.
std::vector<std::uint64_t> visits_of(const Tdfa& tdfa) {
  constexpr int walk_length = 64;
  std::vector<std::uint64_t> visits(tdfa.states.size());
  std::vector<std::uint64_t> walkers(visits.size());
  walkers[Tdfa::start] = std::uint64_t{1} << 48U;
  for (int step = 0; step < walk_length; ++step) {
    std::vector<std::uint64_t> next(visits.size());
    for (Tdfa::StateId state = 0; state < visits.size(); ++state) {
      visits[state] += walkers[state];
      for (const auto& [transition, bytes] : tdfa.states[state]) {
        if (bytes.any()) next[transition.target] += walkers[state] / tdfa.states[state].size();
      }
    }
    walkers = std::move(next);
  }
  return visits;
}

// The runs, the start, and the states that a few bytes of ASCII lead to from those. The
// searches pass most other characters.
std::vector<bool> states_near_runs(const Tdfa& tdfa) {
  constexpr int max_distance = 3;
  std::vector<bool> is_near(tdfa.states.size());
  for (Tdfa::StateId state = 0; state < is_near.size(); ++state) {
    is_near[state] = state == Tdfa::start || has_run(tdfa, state);
  }
  for (int distance = 0; distance < max_distance; ++distance) {
    const std::vector<bool> nearer = is_near;
    for (Tdfa::StateId state = 0; state < is_near.size(); ++state) {
      for (const auto& [transition, bytes] : tdfa.states[state]) {
        if (nearer[state] && has_ascii(bytes)) is_near[transition.target] = true;
      }
    }
  }
  return is_near;
}

}  // namespace

std::size_t busy_state_count(const Tdfa& tdfa) {
  constexpr std::size_t least = 64;
  constexpr std::size_t most = 128;
  constexpr std::size_t small_automaton = 200;
  if (tdfa.states.size() <= small_automaton) return tdfa.states.size();
  const std::vector<bool> is_near = states_near_runs(tdfa);
  return std::clamp<std::size_t>(std::count(is_near.begin(), is_near.end(), true), least, most);
}

StepTable::StepTable(const Tdfa& tdfa)
    : edge_steps(tdfa.states.size()), byte_classes(256), columns(tdfa.alphabet.size() + 1) {
  std::vector<std::size_t> samples(tdfa.alphabet.size());
  for (std::uint32_t symbol = 0; symbol < samples.size(); ++symbol) {
    for (std::size_t byte = 0; byte < byte_classes.size(); ++byte) {
      if (tdfa.alphabet[symbol][byte]) byte_classes[samples[symbol] = byte] = symbol;
    }
  }
  std::map<Tdfa::Transition, std::uint32_t> numbers;
  const auto step_of = [&](const Tdfa::Transition& transition) {
    const auto [entry, is_new] = numbers.try_emplace(transition, steps.size());
    if (is_new) steps.push_back(transition);
    return entry->second;
  };
  for (Tdfa::StateId state = 0; state <= error(); ++state) step_of({state});
  entries.resize(tdfa.states.size() * columns, error());
  for (Tdfa::StateId state = 0; state < tdfa.states.size(); ++state) {
    for (const auto& [transition, bytes] : tdfa.states[state]) {
      const std::uint32_t step = edge_steps[state].emplace_back(step_of(transition));
      for (std::size_t symbol = 0; symbol < columns; ++symbol) {
        if (symbol < samples.size() ? bytes[samples[symbol]] : bytes.none()) {
          entries[state * columns + symbol] = step;
        }
      }
    }
  }
}

std::string StepTable::definitions() const {
  return c_array("$_classes", byte_classes) + c_array("$_steps", entries);
}

Tdfa with_busy_states_first(const Tdfa& tdfa) {
  const std::vector<bool> is_near = states_near_runs(tdfa);
  std::vector<std::pair<bool, std::uint64_t>> weights;
  for (const std::uint64_t visits : visits_of(tdfa)) {
    weights.emplace_back(is_near[weights.size()], visits);
  }
  std::vector<Tdfa::StateId> order(weights.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin() + 1, order.end(),
                   [&](Tdfa::StateId a, Tdfa::StateId b) { return weights[a] > weights[b]; });
  std::vector<Tdfa::StateId> numbers(order.size());
  for (Tdfa::StateId number = 0; number < order.size(); ++number) numbers[order[number]] = number;

  Tdfa sorted = tdfa;
  for (Tdfa::StateId number = 0; number < order.size(); ++number) {
    sorted.states[number] = tdfa.states[order[number]];
    for (auto& [transition, bytes] : sorted.states[number]) {
      if (bytes.any()) transition.target = numbers[transition.target];
    }
  }
  return sorted;
}

}  // namespace urigram::compiler

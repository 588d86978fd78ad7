#include "compiler/emit/runs.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace urigram::compiler {
namespace {

constexpr std::size_t max_cycles = 6;
constexpr std::size_t max_rare_cycles = 11;
constexpr std::size_t max_cycle_length = 4;

void collect_cycles(const Tdfa& tdfa, Tdfa::StateId home, Tdfa::StateId state, Cycle& path,
                    std::vector<Cycle>& cycles) {
  for (const auto& [transition, bytes] : tdfa.states[state]) {
    if (bytes.none() || !transition.assignments.empty() || transition.target == state) continue;
    path.push_back(bytes);
    if (transition.target == home) {
      cycles.push_back(path);
    } else if (path.size() < max_cycle_length) {
      collect_cycles(tdfa, home, transition.target, path, cycles);
    }
    path.pop_back();
  }
}

std::int64_t text_count(const Cycle& cycle) {
  std::int64_t texts = 1;
  for (const ByteSet& bytes : cycle) texts *= static_cast<std::int64_t>(bytes.count());
  return texts;
}

// The likeliest cycles are those of ASCII, then the shorter, then those with more texts.
void add_cycles(const Tdfa& tdfa, Tdfa::StateId state, Run& run) {
  std::vector<Cycle> cycles;
  Cycle path;
  collect_cycles(tdfa, state, state, path, cycles);
  const auto rank = [](const Cycle& cycle) {
    return std::tuple{has_non_ascii(cycle.front()), cycle.size(), -text_count(cycle)};
  };
  std::stable_sort(cycles.begin(), cycles.end(),
                   [&](const Cycle& a, const Cycle& b) { return rank(a) < rank(b); });
  ByteSet leads;
  ByteSet inner;
  for (const Cycle& cycle : cycles) {
    ByteSet with_inner = inner;
    for (std::size_t i = 1; i < cycle.size(); ++i) with_inner |= cycle[i];
    if (((leads | cycle.front()) & with_inner).any() || cycle.size() > 3 ||
        run.cycles.size() == max_cycles) {
      run.rare_cycles.push_back(cycle);
      continue;
    }
    leads |= cycle.front();
    inner = with_inner;
    run.cycles.push_back(cycle);
  }
  std::stable_sort(run.rare_cycles.begin(), run.rare_cycles.end(),
                   [](const Cycle& a, const Cycle& b) { return text_count(a) > text_count(b); });
  run.rare_cycles.resize(std::min(run.rare_cycles.size(), max_rare_cycles));
}

// Whether the automaton can come back to the run by way of another, as from a key to the next key.
bool is_list_item(const Tdfa& tdfa, Tdfa::StateId home) {
  std::vector<std::array<bool, 2>> seen(tdfa.states.size());
  for (std::vector<std::pair<Tdfa::StateId, bool>> pending{{home, false}}; !pending.empty();) {
    const auto [state, has_left] = pending.back();
    pending.pop_back();
    if (std::exchange(seen[state][has_left ? 1 : 0], true)) continue;
    const bool leaves = has_left || (state != home && has_run(tdfa, state));
    for (const auto& [transition, bytes] : tdfa.states[state]) {
      if (bytes.any()) pending.emplace_back(transition.target, leaves);
    }
  }
  return seen[home][1];
}

bool is_escape(const Cycle& cycle) {
  return cycle.size() == 3 && cycle[0].count() == 1 && cycle[1] == cycle[2];
}

}  // namespace

bool has_run(const Tdfa& tdfa, Tdfa::StateId state) {
  const std::vector<Tdfa::Edge>& edges = tdfa.states[state];
  return std::any_of(edges.begin(), edges.end(),
                     [state](const Tdfa::Edge& edge) { return is_loop(edge, state); });
}

Run run_of(const Tdfa& tdfa, Tdfa::StateId state) {
  constexpr std::size_t min_set_of_text = 32;
  Run run{};
  for (const Tdfa::Edge& edge : tdfa.states[state]) {
    if (is_loop(edge, state)) run.bytes |= edge.bytes;
  }
  add_cycles(tdfa, state, run);
  // Prose is long, and so are paths and what has escapes, unless they are items of a list.
  const bool is_prose = run.bytes[' '] || has_non_ascii(run.bytes);
  const bool is_data =
      run.bytes['/'] || std::any_of(run.cycles.begin(), run.cycles.end(), is_escape);
  run.is_short =
      run.bytes.count() < min_set_of_text || !(is_prose || (is_data && !is_list_item(tdfa, state)));
  return run;
}

}  // namespace urigram::compiler

// Two data-flow analyses over the registers, one forwards and one backwards.

#include "compiler/emit/tdfa.hpp"

#include <boost/dynamic_bitset.hpp>
#include <utility>

namespace urigram::compiler {
namespace {

using Registers = boost::dynamic_bitset<>;

// Adds `more` to `known`, and tells whether that changed it.
bool grow(Registers& known, const Registers& more) {
  if (more.is_subset_of(known)) return false;
  known |= more;
  return true;
}

// For each state, the registers that may hold a position there.
std::vector<Registers> filled_registers(const Tdfa& tdfa) {
  std::vector<Registers> filled(tdfa.states.size(), Registers(tdfa.register_count));
  for (bool changed = true; std::exchange(changed, false);) {
    for (Tdfa::StateId state = 0; state < tdfa.states.size(); ++state) {
      for (const auto& [transition, bytes] : tdfa.states[state]) {
        if (transition.target == Tdfa::accept) continue;
        Registers after = filled[state];
        for (const auto& [target, source, marks] : transition.assignments) {
          after[target] = marks > 0 || (source != Tdfa::no_register && filled[state][source]);
        }
        changed |= grow(filled[transition.target], after);
      }
    }
  }
  return filled;
}

// For each state, the registers whose value there may reach a tag.
std::vector<Registers> live_registers(const Tdfa& tdfa) {
  const Registers none(tdfa.register_count);
  std::vector<Registers> live(tdfa.states.size(), none);
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t state = tdfa.states.size(); state-- > 0;) {
      for (const auto& [transition, bytes] : tdfa.states[state]) {
        const bool accepts = transition.target == Tdfa::accept;
        const Registers& after = accepts ? none : live[transition.target];
        Registers before = after;
        for (const auto& assignment : transition.assignments) before.reset(assignment.target);
        for (const auto& [target, source, marks] : transition.assignments) {
          if (source != Tdfa::no_register && (accepts || after[target])) before.set(source);
        }
        changed |= grow(live[state], before);
      }
    }
  }
  return live;
}

}  // namespace

void drop_idle_assignments(Tdfa& tdfa) {
  const std::vector<Registers> filled = filled_registers(tdfa);
  for (Tdfa::StateId state = 0; state < tdfa.states.size(); ++state) {
    for (Tdfa::Edge& edge : tdfa.states[state]) {
      for (auto& [target, source, marks] : edge.transition.assignments) {
        if (source != Tdfa::no_register && !filled[state][source]) source = Tdfa::no_register;
      }
      std::erase_if(edge.transition.assignments, [&](const Tdfa::Assignment& assignment) {
        const auto& [target, source, marks] = assignment;
        return marks == 0 &&
               (source == target || (source == Tdfa::no_register && !filled[state][target]));
      });
    }
  }
}

Tdfa keeping_last_positions(Tdfa tdfa) {
  for (auto& edges : tdfa.states) {
    for (Tdfa::Edge& edge : edges) {
      for (Tdfa::Assignment& assignment : edge.transition.assignments) {
        if (assignment.marks > 0) assignment = {assignment.target, Tdfa::no_register, 1};
      }
    }
  }
  const std::vector<Registers> live = live_registers(tdfa);
  for (auto& edges : tdfa.states) {
    for (Tdfa::Edge& edge : edges) {
      if (edge.transition.target == Tdfa::accept) continue;
      std::erase_if(edge.transition.assignments, [&](const Tdfa::Assignment& assignment) {
        return !live[edge.transition.target][assignment.target];
      });
    }
  }
  return tdfa;
}

}  // namespace urigram::compiler

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "compiler/automata/automaton.hpp"
#include "compiler/cpp_text.hpp"
#include "compiler/generator/emit.hpp"

namespace urigram::compiler {
namespace {

struct Zone {
  const char* name;
  std::vector<const char*> rules;
};

// recognizer::Zone's values. A state has the first zone that its next byte could be in.
std::vector<Zone> zones() {
  return {{"scheme", {"scheme"}},
          {"userinfo", {"userinfo", "iuserinfo"}},
          {"name", {"reg-name", "ireg-name"}},
          {"address", {"IP-literal", "IPv6address", "IPv4address"}},
          {"port", {"port"}},
          {"authority", {"authority", "iauthority"}},
          {"path",
           {"path-abempty", "path-absolute", "path-noscheme", "path-rootless", "ipath-abempty",
            "ipath-absolute", "ipath-noscheme", "ipath-rootless"}},
          {"query", {"query", "iquery"}},
          {"fragment", {"fragment", "ifragment"}}};
}

std::vector<std::uint32_t> zone_of_each_state(const Grammar& grammar, const Automaton& automaton) {
  const std::vector<Zone> all = zones();
  std::vector<std::uint32_t> labels;
  for (StateId state = 0; state < automaton.states.size(); ++state) {
    const auto zone = std::find_if(all.begin(), all.end(), [&](const Zone& candidate) {
      return std::any_of(candidate.rules.begin(), candidate.rules.end(), [&](const char* rule) {
        return automaton.is_in(state, grammar.find(rule).value());
      });
    });
    labels.push_back(static_cast<std::uint32_t>(zone - all.begin()));
  }
  return labels;
}

// For each start rule, the state in each of recognizer::Waypoint's values. It does not depend on
// what came before, so a short example leads to it.
std::vector<StateId> waypoints(const Automaton& automaton) {
  std::vector<StateId> states;
  for (std::size_t rule = 0; rule < std::size(start_rules); ++rule) {
    const StateId start = automaton.starts[rule];
    const StateId after_scheme = automaton.after(start, "a:");
    states.push_back(start);
    for (const char* example : {"//", "//a", "/a", "?", "#"}) {
      states.push_back(
          automaton.after(after_scheme != Automaton::dead ? after_scheme : start, example));
    }
  }
  return states;
}

std::vector<StateId> transitions_by_class(const Automaton& automaton) {
  std::vector<StateId> rows;
  for (std::size_t byte_class = 0; byte_class < automaton.class_count; ++byte_class) {
    for (StateId state = 0; state < automaton.states.size(); ++state) {
      rows.push_back(automaton.transitions[state * automaton.class_count + byte_class]);
    }
  }
  return rows;
}

}  // namespace

void emit_recognizer(const Grammar& grammar, std::ostream& out) {
  std::vector<RuleId> starts;
  for (const char* name : start_rules) starts.push_back(grammar.find(name).value());
  for (const char* name : productions) starts.push_back(grammar.find(name).value());
  const Result<Automaton, GrammarError> labelled = build_automaton(grammar, starts);
  if (!labelled) throw GrammarError(labelled.error());
  const Automaton automaton = minimize(*labelled, zone_of_each_state(grammar, *labelled));

  std::vector<int> accepting;
  for (const Automaton::State& state : automaton.states) accepting.push_back(state.accepting);

  const auto table = [&](const char* declaration, const auto& numbers, std::size_t per_line) {
    out << "const " << declaration << "[] = {" << number_rows(numbers, per_line) << "};\n\n";
  };
  out << "#include \"syntax/recognizer.hpp\"\n\nnamespace urigram::recognizer::table {\n\n"
      << "const std::size_t state_count = " << automaton.states.size() << ";\n\n";
  const std::vector<Zone> all = zones();
  for (std::size_t i = 0; i < all.size(); ++i) {
    out << "static_assert(Zone::" << all[i].name << " == Zone{" << i << "});\n";
  }
  out << '\n';
  table("State production_starts", std::span(automaton.starts).last(std::size(productions)), 8);
  const std::vector<StateId> shortcuts = waypoints(automaton);
  table("State waypoints", shortcuts, shortcuts.size() / std::size(start_rules));
  table("std::uint8_t byte_class", automaton.byte_class, 16);
  table("bool accepting", accepting, 48);
  table("std::uint8_t zone", zone_of_each_state(grammar, automaton), 48);
  table("State transitions", transitions_by_class(automaton), 32);
  out << "}  // namespace urigram::recognizer::table\n";
}

}  // namespace urigram::compiler

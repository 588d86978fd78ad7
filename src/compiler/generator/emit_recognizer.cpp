#include <algorithm>
#include <string>
#include <vector>

#include "compiler/automaton.hpp"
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
      << "const std::size_t class_count = " << automaton.class_count << ";\n\n";
  const std::vector<Zone> all = zones();
  for (std::size_t i = 0; i < all.size(); ++i) {
    out << "static_assert(Zone::" << all[i].name << " == Zone{" << i << "});\n";
  }
  out << '\n';
  table("State starts", automaton.starts, 8);
  table("std::uint8_t byte_class", automaton.byte_class, 16);
  table("bool accepting", accepting, 48);
  table("std::uint8_t zone", zone_of_each_state(grammar, automaton), 48);
  table("State transitions", automaton.transitions, automaton.class_count);
  out << "}  // namespace urigram::recognizer::table\n";
}

}  // namespace urigram::compiler

// The busy states of the automaton become code, with a label each, and the others are rows of a
// table. So the function stays small and quick to compile however many states there are.

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "compiler/emit/c_text.hpp"
#include "compiler/emit/header.hpp"
#include "compiler/emit/searches.hpp"

namespace urigram::compiler {
namespace {

// A state with more edges than this leaves the rest to the table.
constexpr std::size_t max_tests = 10;
// With more registers than this they are volatile. They could not stay in the processor's anyway,
// and an optimizer would take a minute to follow them through every jump.
constexpr std::size_t max_plain_registers = 24;

constexpr std::string_view function_pattern = R"(
URIGRAM_RT_FUNCTION bool $name_parse(const char *text, size_t size, $name_fields *fields,
    size_t *error_offset) {
  const urigram_rt_position begin = (urigram_rt_position)(text ? text : ""), end = begin + size;
  urigram_rt_position p = begin;
  bool valid = false;
$variables  goto s0;
$states$tabled
done:
  if (error_offset) *error_offset = (size_t)(p - begin);
  if (fields) {
$stores  }
  return valid;
}
)";

constexpr std::string_view tabled_pattern = R"(tabled:
  for (;; ++p) {
    step = $_steps[step * $columns + (p == end ? $last : $_classes[*p])];
    if (step < $coded || step >= $error) break;
  }
  switch (step) {
$cases    default: goto done;
  })";

constexpr std::string_view store_pattern = R"(    fields->$field.data = (const char *)$match[0];
    fields->$field.size = (size_t)((uintptr_t)$match[1] - (uintptr_t)$match[0]);
)";

class ParseFunctionWriter {
 public:
  ParseFunctionWriter(const Tdfa& tdfa, const StepTable& table)
      : tdfa_(keeping_last_positions(tdfa)), table_(table), coded_(busy_state_count(tdfa)) {}

  ParseFunction write(const std::vector<std::string>& fields) {
    std::string states;
    for (Tdfa::StateId state = 0; state < tdfa_.states.size(); ++state) {
      if (state < coded_) {
        states += code_of(state);
        continue;
      }
      for (std::size_t edge = 0; edge < tdfa_.states[state].size(); ++edge) tabulate(state, edge);
    }
    std::string variables = uses_table_ ? "  size_t step = 0;\n" : "";
    const std::string type = registers_.size() > max_plain_registers
                                 ? "  volatile urigram_rt_position "
                                 : "  urigram_rt_position ";
    for (const Tdfa::Register id : registers_) {
      variables += type + "r" + std::to_string(id) + " = NULL;\n";
    }
    std::string stores = fields.empty() ? "    fields->unused = 0;\n" : "";
    for (std::size_t capture = 0; capture < fields.size(); ++capture) {
      variables += "  urigram_rt_position " + match(capture) + "[2] = {NULL, NULL};\n";
      stores += filled(store_pattern, {{"field", fields[capture]}, {"match", match(capture)}});
    }
    return {searches_.definitions() + filled(function_pattern, {{"variables", variables},
                                                                {"states", states},
                                                                {"tabled", tabled_loop()},
                                                                {"stores", stores}}),
            uses_table_};
  }

 private:
  static std::string match(std::size_t capture) { return "match" + std::to_string(capture); }

  std::string code_of(Tdfa::StateId state) {
    const std::vector<Tdfa::Edge>& edges = tdfa_.states[state];
    std::string code = "s" + std::to_string(state) + ":\n";
    if (has_run(tdfa_, state)) {
      code += "  p = " + searches_.search(run_of(tdfa_, state)) + "(p, begin, end);\n";
    }
    std::string at_end = "  if (!URIGRAM_RT_LIKELY(p != end)) goto done;\n";
    std::vector<std::size_t> exits;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
      if (edges[edge].bytes.none()) {
        at_end = "  if (p == end) { " + code_of(edges[edge].transition) + " }\n";
      } else if (!is_loop(edges[edge], state)) {
        exits.push_back(edge);
      }
    }
    // ASCII comes first, its digits and letters before the rest, and then the busier states.
    const auto rank = [&](std::size_t edge) {
      const auto& [transition, bytes] = edges[edge];
      return std::tuple{!has_ascii(bytes), bytes.count() < 10, transition.target};
    };
    std::stable_sort(exits.begin(), exits.end(),
                     [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
    code += at_end;
    for (std::size_t i = 0; i < exits.size(); ++i) {
      if (i >= max_tests) {
        tabulate(state, exits[i]);
        continue;
      }
      const auto& [transition, bytes] = edges[exits[i]];
      const std::string test = searches_.test(bytes, "*p");
      // After the last test there is only the error.
      code += filled(i + 1 == exits.size() ? "  if (URIGRAM_RT_LIKELY($test)) { $step }\n"
                                           : "  if ($test) { $step }\n",
                     {{"test", test}, {"step", code_of(transition)}});
    }
    return code + "  " + (exits.size() > max_tests ? to_table(state) : "goto done;") + "\n";
  }

  std::string code_of(const Tdfa::Transition& transition) {
    if (transition.target == Tdfa::accept) return matches(transition) + "valid = true; goto done;";
    const std::string jump = transition.target < coded_
                                 ? "goto s" + std::to_string(transition.target) + ";"
                                 : to_table(transition.target);
    return moves(transition.assignments) + "++p; " + jump;
  }

  std::string to_table(Tdfa::StateId state) {
    uses_table_ = true;
    return "step = " + std::to_string(state) + "; goto tabled;";
  }

  // A value goes through a temporary if its register is overwritten by the same transition.
  std::string moves(const std::vector<Tdfa::Assignment>& assignments) {
    std::string saves;
    std::string stores;
    std::set<Tdfa::Register> overwritten;
    for (const Tdfa::Assignment& assignment : assignments) {
      std::string value = value_of(assignment);
      if (overwritten.contains(assignment.source)) {
        const std::string temporary = "old" + std::to_string(assignment.target);
        saves += filled("const urigram_rt_position $a = $b; ", {{"a", temporary}, {"b", value}});
        value = temporary;
      }
      overwritten.insert(assignment.target);
      stores += name_of(assignment.target) + " = " + value + "; ";
    }
    return saves.empty() ? stores : "{ " + saves + stores + "} ";
  }

  std::string matches(const Tdfa::Transition& accepting) {
    std::map<Tdfa::Register, std::string> tags;
    for (const Tdfa::Assignment& tag : accepting.assignments) tags[tag.target] = value_of(tag);
    std::string code;
    std::set<std::size_t> stored;
    for (Tdfa::Register site = 0; site < tdfa_.sites.size(); ++site) {
      if (!tags.contains(2 * site) && !tags.contains(2 * site + 1)) continue;
      const std::size_t capture = tdfa_.sites[site];
      code +=
          filled(stored.insert(capture).second ? "$match[0] = $begin; $match[1] = $end; "
                                               : "urigram_rt_keep_later($match, $begin, $end); ",
                 {{"match", match(capture)},
                  {"begin", tags.try_emplace(2 * site, "NULL").first->second},
                  {"end", tags.try_emplace(2 * site + 1, "NULL").first->second}});
    }
    return code;
  }

  std::string value_of(const Tdfa::Assignment& assignment) {
    if (assignment.marks > 0) return "p";
    return assignment.source == Tdfa::no_register ? "NULL" : name_of(assignment.source);
  }

  std::string name_of(Tdfa::Register id) {
    registers_.insert(id);
    return "r" + std::to_string(id);
  }

  // The table's loop takes the steps from one of its states to another that assign nothing.
  void tabulate(Tdfa::StateId state, std::size_t edge) {
    const std::uint32_t step = table_.edge_steps[state][edge];
    if (step >= coded_ && step < table_.error()) return;
    cases_[code_of(tdfa_.states[state][edge].transition)].insert(step);
  }

  std::string tabled_loop() const {
    if (!uses_table_) return "";
    std::string cases;
    for (const auto& [code, steps] : cases_) {
      cases += "   ";
      for (const std::uint32_t step : steps) cases += " case " + std::to_string(step) + ":";
      cases += " " + code + "\n";
    }
    return filled(tabled_pattern, {{"columns", std::to_string(table_.columns)},
                                   {"last", std::to_string(table_.columns - 1)},
                                   {"coded", std::to_string(coded_)},
                                   {"error", std::to_string(table_.error())},
                                   {"cases", cases}});
  }

  const Tdfa tdfa_;
  const StepTable& table_;
  const std::size_t coded_;
  Searches searches_;
  std::set<Tdfa::Register> registers_;
  std::map<std::string, std::set<std::uint32_t>> cases_;
  bool uses_table_ = false;
};

}  // namespace

ParseFunction write_parse_function(const Tdfa& tdfa, const StepTable& table,
                                   const std::vector<std::string>& fields) {
  return ParseFunctionWriter(tdfa, table).write(fields);
}

}  // namespace urigram::compiler

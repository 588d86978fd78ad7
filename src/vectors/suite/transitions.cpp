#include <algorithm>
#include <map>
#include <set>

#include "generated/characters.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/tour.hpp"

namespace urigram::vectors {
namespace {

// The bytes of a class behave alike, so each state tries a different one, visible if possible.
char member_for(const std::string& way_in, const std::string& bytes) {
  const auto visible = static_cast<std::size_t>(std::count_if(
      bytes.begin(), bytes.end(), [](char byte) { return chars::vchar.contains(byte); }));
  std::size_t turn = 0;
  for (const char byte : way_in) turn += static_cast<unsigned char>(byte);
  return bytes[turn % (visible == 0 ? bytes.size() : visible)];
}

void add_cover(Collector& suite, const Tour& tour) {
  for (const StateId state : tour.states()) {
    const std::string& way_in = tour.way_in(state);
    suite.add(way_in, suite.model().rule_reading(way_in), "the input ends in this state");
    for (const std::string& bytes : tour.classes()) {
      const char byte = member_for(way_in, bytes);
      suite.add(tour.text_through(state, byte), suite.model().rule_reading(way_in + byte),
                "a transition of the rule-labelled automaton");
    }
  }
}

// Once for each wide set of bytes that can come next, and once for each rule with narrow ones.
void add_every_byte(Collector& suite, const Tour& tour) {
  const unsigned limit = suite.model().parsed_as() ? 0x80 : 0x100;
  std::set<std::vector<bool>> wide_sets;
  std::set<RuleId> narrow_rules;
  for (const StateId state : tour.states()) {
    const RuleId rule = suite.model().rule_reading(tour.way_in(state));
    std::vector<bool> goes_on;
    for (unsigned byte = 0; byte < limit; ++byte) {
      goes_on.push_back(tour.next(state, static_cast<char>(byte)) != Automaton::dead);
    }
    const bool is_wide = std::count(goes_on.begin(), goes_on.end(), true) > 32;
    if (!(is_wide ? wide_sets.insert(goes_on).second : narrow_rules.insert(rule).second)) continue;
    for (unsigned byte = 0; byte < limit; ++byte) {
      suite.add(tour.text_through(state, static_cast<char>(byte)), rule, "every byte in each rule");
    }
  }
}

// A parser that wrongly takes a byte most likely skips it, or takes it for one that may stand
// there.
std::set<std::string> ways_out_after_a_mistake(const Tour& tour, StateId state) {
  std::set<std::string> suffixes{tour.way_out(state)};
  for (const std::string& bytes : tour.classes()) {
    const StateId target = tour.next(state, bytes[0]);
    if (target != Automaton::dead) suffixes.insert(tour.way_out(target));
  }
  return suffixes;
}

// Whether the automaton refuses `suffix` in `state` before its third byte.
bool is_refused_at_once(const Tour& tour, StateId state, std::string_view suffix) {
  return tour.automaton().after(state, suffix.substr(0, 2)) == Automaton::dead;
}

// The suites of URIs need room for the families that come from no grammar, so they are thinned:
// the rejecting transitions stand for the suffixes that are refused at once, and bytes that lead to
// the same state share out its suffixes.
void add_wp_method(Collector& suite, const Tour& minimal) {
  const bool is_thinned = suite.model().parsed_as().has_value();
  const Separators separators = separators_of(minimal);
  for (const StateId state : minimal.states()) {
    const std::string& way_in = minimal.way_in(state);
    const RuleId rule = suite.model().rule_reading(way_in);
    for (const std::string& suffix : separators.suffixes) {
      if (is_thinned && is_refused_at_once(minimal, state, suffix)) continue;
      suite.add(way_in + suffix, rule, "a state, told apart from the others");
    }
    std::map<StateId, std::string> bytes_to;
    for (const std::string& bytes : minimal.classes()) {
      bytes_to[minimal.next(state, bytes[0])] += member_for(way_in, bytes);
    }
    const std::set<std::string> after_mistakes = ways_out_after_a_mistake(minimal, state);
    for (const char byte : bytes_to[Automaton::dead]) {
      for (const std::string& suffix : after_mistakes) {
        suite.add((way_in + byte).append(suffix), rule,
                  "a refused byte, then what could follow another");
      }
    }
    for (const auto& [target, bytes] : bytes_to) {
      const std::vector<std::size_t>& suffixes = separators.identifiers[target];
      const std::size_t all = bytes.size() * suffixes.size();
      const std::size_t count =
          is_thinned ? std::min(all, std::max(bytes.size(), suffixes.size())) : all;
      for (std::size_t i = 0; i < count; ++i) {
        const std::string prefix =
            way_in + bytes[is_thinned ? i % bytes.size() : i / suffixes.size()];
        suite.add(prefix + separators.suffixes[suffixes[i % suffixes.size()]],
                  suite.model().rule_reading(prefix),
                  "a transition, then a suffix that identifies its target");
      }
    }
  }
}

}  // namespace

bool add_transitions(Collector& suite) {
  const Result<Tour> labelled = Tour::labelled(suite.model());
  if (!labelled) return false;
  const Tour minimal(minimize(labelled->automaton()));
  if (minimal.automaton().states.size() > Separators::max_states) return false;
  add_cover(suite, *labelled);
  add_every_byte(suite, *labelled);
  add_wp_method(suite, minimal);
  return true;
}

bool add_transitions_alone(Collector& suite, std::size_t limit) {
  const Result<Tour> tour = Tour::labelled(suite.model());
  if (!tour || tour->automaton().transitions.size() > limit) return false;
  add_cover(suite, *tour);
  return true;
}

}  // namespace urigram::vectors

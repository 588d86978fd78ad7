// The mutation score: of the grammars that differ from the RFC's by one slip, and in their language
// too, how many does a suite expose? Only accepting and refusing count, not components or offsets.
//
//     mutation_score RULE EVERY [FILE...]
//
// It tries every EVERYth mutant, scores the vectors in the FILEs too, and fails unless the default
// suite exposes all.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <urigram/display.hpp>
#include <urigram/testing/suite.hpp>

#include "compiler/automata/automaton.hpp"
#include "compiler/standard.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/vectors/score/mutants.hpp"

namespace urigram::test {
namespace {

using compiler::Automaton;
using compiler::StateId;

bool accepts(const Automaton& automaton, std::string_view text) {
  return automaton.states[automaton.after(automaton.starts[0], text)].accepting;
}

/// A shortest text that one accepts and the other does not.
std::optional<std::string> difference(const Automaton& a, const Automaton& b) {
  std::map<std::pair<int, int>, std::uint8_t> classes;
  for (unsigned byte = 256; byte-- > 0;) classes[{a.byte_class[byte], b.byte_class[byte]}] = byte;
  using Pair = std::pair<StateId, StateId>;
  std::vector<std::pair<Pair, std::string>> queue{{{a.starts[0], b.starts[0]}, ""}};
  std::set<Pair> seen{queue[0].first};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [states, text] = queue[i];
    if (a.states[states.first].accepting != b.states[states.second].accepting) return text;
    for (const auto& [both, byte] : classes) {
      const Pair next{a.next(states.first, byte), b.next(states.second, byte)};
      if (seen.insert(next).second) queue.emplace_back(next, text + static_cast<char>(byte));
    }
  }
  return std::nullopt;
}

/// Whether it accepts a text, if it can tell.
using Parser = std::function<std::optional<bool>(std::string_view)>;

Parser plain_parser(const compiler::Grammar& grammar, compiler::RuleId start) {
  return [start, matcher = oracle::PlainMatcher(grammar)](std::string_view text) {
    const auto match = matcher.match(start, text);
    return match ? std::optional(match->matched) : std::nullopt;
  };
}

struct Contender {
  std::string name;
  std::vector<std::pair<std::string, bool>> verdicts{};
  std::size_t exposed = 0;

  void add(const testing::Vector& vector, const Automaton& original) {
    verdicts.emplace_back(vector.request.input, accepts(original, vector.request.input));
  }
  bool exposes(const Parser& mutant) const {
    return std::any_of(verdicts.begin(), verdicts.end(), [&](const auto& verdict) {
      return mutant(verdict.first) == !verdict.second;
    });
  }
};

std::vector<Contender> contenders_for(Rule rule, const Automaton& original,
                                      const std::vector<std::string>& files) {
  using testing::SuiteSize;
  std::vector<Contender> contenders;
  for (const SuiteSize size : {SuiteSize::full, SuiteSize::compact}) {
    contenders.push_back({size == SuiteSize::full ? "default suite" : "compact suite"});
    for (const auto& vector : default_suite(testing::Op::parse, rule, size)) {
      contenders.back().add(vector, original);
    }
  }
  if (!files.empty()) contenders.push_back({"the files"});
  for (const std::string& path : files) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    for (std::string line; std::getline(file, line);) {
      contenders.back().add(*testing::read_vector(line), original);
    }
  }
  return contenders;
}

int score(Rule rule, std::size_t every, const std::vector<std::string>& files) {
  const compiler::Grammar& grammar = compiler::standard_grammar(Bidi::refuse);
  const compiler::RuleId start = grammar.find(name_of(rule)).value();
  const Automaton original = minimize(*build_automaton(grammar, {&start, 1}));
  std::vector<Contender> contenders = contenders_for(rule, original, files);
  std::map<std::string, std::size_t> counts;
  std::size_t number = 0;
  std::size_t different = 0;
  for_each_mutant(grammar, start, [&](const Mutant& mutant) {
    if (number++ % every != 0) return;
    const auto automaton = build_automaton(mutant.grammar, {&start, 1});
    // A mutant that is too large for an automaton counts as different.
    const auto witness = automaton ? difference(original, *automaton) : "(none known)";
    ++counts[witness ? mutant.kind : "set aside: the same language"];
    if (!witness) return;
    const Parser parser = automaton
                              ? [&](std::string_view text) { return accepts(*automaton, text); }
                              : plain_parser(mutant.grammar, start);
    ++different;
    for (Contender& contender : contenders) {
      if (contender.exposes(parser)) {
        ++contender.exposed;
      } else if (&contender == &contenders.front()) {
        std::printf("missed: %s in %s, as %s shows\n", mutant.kind.c_str(), mutant.place.c_str(),
                    printable(*witness).c_str());
      }
    }
  });
  for (const auto& [kind, count] : counts) std::printf("%6zu  %s\n", count, kind.c_str());
  for (const Contender& contender : contenders) {
    std::printf("%s: %zu vectors expose %zu of %zu mutants (%zu%%)\n", contender.name.c_str(),
                contender.verdicts.size(), contender.exposed, different,
                100 * contender.exposed / std::max<std::size_t>(different, 1));
  }
  return different > 0 && contenders.front().exposed == different ? 0 : 1;
}

}  // namespace
}  // namespace urigram::test

int main(int argc, char** argv) {
  const auto rule = argc > 2 ? urigram::rule_named(argv[1]) : std::nullopt;
  const std::size_t every = rule ? std::strtoul(argv[2], nullptr, 10) : 0;
  if (every == 0) {
    std::fprintf(stderr, "usage: mutation_score RULE EVERY [FILE...]\n");
    return 2;
  }
  return urigram::test::score(*rule, every, {argv + 3, argv + argc});
}

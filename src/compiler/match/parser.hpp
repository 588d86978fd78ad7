#pragma once

// Parses by any ABNF grammar at run time: ambiguous, left-recursive, or too large for an automaton.
//
//   network          the grammar as small automata that call each other
//   simulation       follows all paths through them at once
//   lazy_automaton   remembers each step of that, and so gives the verdict at the speed of a table
//   captures         picks the preferred path, with the help of a second reading from the end
//
// Nothing recurses on the text, so only the memory in limits.hpp bounds its depth.

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/grammar.hpp"
#include "compiler/match/captures.hpp"
#include "compiler/match/lazy_automaton.hpp"
#include "compiler/match/match.hpp"

namespace urigram::compiler {

/// It keeps no reference to the grammar, threads may share one, and it gets faster with use.
/// Each method gives `nullopt` if the text is past a limit, which says nothing of its validity.
class Parser {
 public:
  Parser(const Grammar& grammar, RuleId start, std::span<const RuleId> watched = {});

  /// The verdict and the offset.
  std::optional<Match> check(std::string_view text) const;

  /// The same, and what the watched rules matched.
  std::optional<Match> parse(std::string_view text) const;

  /// `prefix` is a text up to the offset of its `Match`.
  std::optional<Expectation> expectation_after(std::string_view prefix) const;

 private:
  /// What earlier texts have taught. Each thread that is parsing has one to itself.
  struct Cache {
    LazyAutomaton forward;
    std::optional<CaptureWalk> walk{};
  };

  template <class Job>
  auto with_cache(const Job& job) const;

  std::vector<bool> watched_;
  /// None if the grammar is too large.
  std::optional<Network> forward_;
  std::optional<Network> backward_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Cache>> idle_caches_;
};

}  // namespace urigram::compiler

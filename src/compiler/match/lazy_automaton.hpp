#pragma once

// A deterministic automaton whose states are the sets of threads of a `Simulation`, stacks and all.
// A recursive grammar has infinitely many, so each is built when a text first comes to it, as RE2
// builds its states. After that a byte costs one look in a table.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/match/match.hpp"
#include "compiler/match/simulation.hpp"

namespace urigram::compiler {

/// What could have come where a text stops matching.
struct Expectation {
  SymbolSet symbols{};
  /// The innermost rule that has begun and not ended there, in one reading of the text.
  RuleId rule = 0;
  /// Those of `symbols` that would be part of that rule.
  SymbolSet inside{};
};

/// For one thread of the program at a time. Its methods throw `TooComplex`.
class LazyAutomaton {
 public:
  enum class Purpose : bool { verdicts, tracing };

  LazyAutomaton(const Network& network, Purpose purpose);

  /// For `verdicts`.
  Match check(std::string_view text);
  Expectation expectation_after(std::string_view prefix);

  /// For `tracing`: reads `text`, which must match, from its end to its start. For each offset, and
  /// one past the end, `trace` gets the number of what it did up to reading the byte before.
  void trace_backward(std::string_view text, std::vector<std::uint32_t>& trace);
  /// In ascending order.
  std::span<const Move> moves(std::uint32_t number) const { return move_sets_[number]; }

  std::size_t memory() const;

 private:
  /// A state is known by where its row starts in `transitions_`.
  using Row = std::uint32_t;
  static constexpr Row dead = 0;
  static constexpr Row unknown = 1;
  static constexpr std::uint32_t no_moves = 0;

  struct Progress {
    Row row;
    std::size_t offset;
  };

  Progress read(std::string_view text);
  Row next(Row row, Symbol symbol, std::size_t bytes_read) {
    const Row known = transitions_[row + network_.class_of[symbol]];
    return known != unknown ? known : add_transition(row, symbol, bytes_read);
  }
  Row add_transition(Row row, Symbol symbol, std::size_t bytes_read);
  Row row_of(std::vector<Thread>& threads);
  std::span<const Thread> threads_of(Row row) const;
  void add_first_states();
  Row forget_all_but(Row row);

  const Network& network_;
  Purpose purpose_;
  /// At least 2, so that no row starts at `unknown`.
  std::size_t row_size_;
  Simulation simulation_;
  Interner<Thread> states_;
  std::vector<Row> transitions_;
  Row start_ = dead;
  std::size_t forget_at_ = max_kept_memory;
  StepBudget budget_;
  std::vector<Thread> threads_;
  std::unordered_map<Row, Expectation> expectations_;

  Interner<Move> move_sets_;
  /// For each transition, a number in `move_sets_`.
  std::vector<std::uint32_t> transition_moves_;
  std::vector<Move> moves_;
};

}  // namespace urigram::compiler

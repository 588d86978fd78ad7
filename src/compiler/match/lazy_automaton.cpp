#include "compiler/match/lazy_automaton.hpp"

#include <algorithm>

namespace urigram::compiler {

LazyAutomaton::LazyAutomaton(const Network& network, Purpose purpose)
    : network_(network),
      purpose_(purpose),
      row_size_(network.class_count),
      simulation_(network, purpose == Purpose::verdicts ? Simulation::TailCalls::eliminate
                                                        : Simulation::TailCalls::keep) {
  move_sets_.intern({});
  add_first_states();
}

Match LazyAutomaton::check(std::string_view text) {
  const auto [row, offset] = read(text);
  return {offset == text.size() && next(row, end_of_text, offset) != dead, offset};
}

Expectation LazyAutomaton::expectation_after(std::string_view prefix) {
  const Row row = read(prefix).row;
  if (const auto known = expectations_.find(row); known != expectations_.end())
    return known->second;
  std::vector<Thread> threads(threads_of(row).begin(), threads_of(row).end());
  // A rule that can go on says more than the rule around one that has ended.
  std::stable_partition(threads.begin(), threads.end(),
                        [this](Thread it) { return !network_.is_exit(it.node); });
  Expectation expectation{.rule = simulation_.innermost_rule(threads.front())};
  std::erase_if(threads,
                [&](Thread it) { return simulation_.innermost_rule(it) != expectation.rule; });
  std::vector<std::optional<bool>> is_class_inside(network_.class_count);
  for (Symbol symbol = 0; symbol <= end_of_text; ++symbol) {
    // Each class is a reading of its own, with a budget of its own.
    budget_ = {};
    if (next(row, symbol, 0) == dead) continue;
    std::optional<bool>& is_inside = is_class_inside[network_.class_of[symbol]];
    if (!is_inside) {
      simulation_.step(threads, symbol, threads_, budget_, expectation.rule);
      is_inside = !threads_.empty();
    }
    expectation.symbols.set(symbol);
    expectation.inside[symbol] = *is_inside;
  }
  return expectations_[row] = expectation;
}

void LazyAutomaton::trace_backward(std::string_view text, std::vector<std::uint32_t>& trace) {
  budget_ = {};
  trace.resize(text.size() + 2);
  trace.back() = no_moves;
  Row row = start_;
  for (std::size_t offset = text.size() + 1; offset-- > 0;) {
    const Symbol symbol = offset == 0 ? end_of_text : static_cast<std::uint8_t>(text[offset - 1]);
    const std::size_t transition = row + network_.class_of[symbol];
    row = next(row, symbol, text.size() - offset);
    trace[offset] = transition_moves_[transition];
  }
}

// Stops before the first byte that no thread can read.
LazyAutomaton::Progress LazyAutomaton::read(std::string_view text) {
  budget_ = {};
  const auto& class_of = network_.class_of;
  Row row = start_;
  for (std::size_t offset = 0;; ++offset) {
    for (const Row* const table = transitions_.data(); offset < text.size(); ++offset) {
      const Row* const column = table + class_of[static_cast<std::uint8_t>(text[offset])];
      if (column[row] <= unknown) break;
      row = column[row];
    }
    if (offset == text.size()) return {row, offset};
    if (memory() > forget_at_) row = forget_all_but(row);
    const Row target = next(row, static_cast<std::uint8_t>(text[offset]), offset);
    if (target == dead) return {row, offset};
    row = target;
  }
}

LazyAutomaton::Row LazyAutomaton::add_transition(Row row, Symbol symbol, std::size_t bytes_read) {
  const std::size_t transition = row + network_.class_of[symbol];
  budget_.advance_to(bytes_read);
  simulation_.step(threads_of(row), symbol, threads_, budget_);
  if (purpose_ == Purpose::tracing) {
    simulation_.list_moves(symbol, moves_);
    budget_.spend(moves_.size());
    transition_moves_.resize(transitions_.size());
    transition_moves_[transition] = move_sets_.intern_set(moves_);
  }
  if (memory() > max_automaton_memory) throw TooComplex{};
  const Row target = row_of(threads_);
  return transitions_[transition] = target;
}

LazyAutomaton::Row LazyAutomaton::row_of(std::vector<Thread>& threads) {
  const std::uint32_t state = states_.intern_set(threads);
  transitions_.resize(states_.size() * row_size_, unknown);
  return static_cast<Row>(state * row_size_);
}

std::span<const Thread> LazyAutomaton::threads_of(Row row) const {
  return states_[static_cast<std::uint32_t>(row / row_size_)];
}

void LazyAutomaton::add_first_states() {
  threads_.clear();
  row_of(threads_);
  threads_.push_back(simulation_.first_thread());
  start_ = row_of(threads_);
}

LazyAutomaton::Row LazyAutomaton::forget_all_but(Row row) {
  std::vector<Thread> kept(threads_of(row).begin(), threads_of(row).end());
  simulation_.keep_only(kept);
  states_ = {};
  expectations_.clear();
  transitions_.clear();
  add_first_states();
  // A deep stack is copied each time, so the times must grow further apart.
  forget_at_ = max_kept_memory + 2 * memory();
  if (memory() > max_stack_memory) throw TooComplex{};
  return row_of(kept);
}

std::size_t LazyAutomaton::memory() const {
  return simulation_.memory() + states_.memory() + move_sets_.memory() +
         (transitions_.size() + transition_moves_.size()) * sizeof(Row);
}

}  // namespace urigram::compiler

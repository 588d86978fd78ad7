#pragma once

// Follows every path through a network at once, a byte at a time, as Earley's algorithm does.
//
// A thread is a node and a stack. All the calls of a routine at one place in the text share one
// frame, which lists where each returns to, so the stacks form a graph (Tomita, 1985). A frame is
// known by that list alone, and not by its place in the text. So wherever the text is nested in the
// same way, as in each record of a JSON array, the threads are the very same, and `LazyAutomaton`
// can remember what each byte does to them.

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "compiler/match/interner.hpp"
#include "compiler/match/limits.hpp"
#include "compiler/match/network.hpp"

namespace urigram::compiler {

using FrameId = std::uint32_t;

struct Thread {
  Network::NodeId node;
  FrameId frame;

  friend auto operator<=>(const Thread&, const Thread&) = default;
};

/// An edge that a thread with `frame` has come along.
struct Move {
  Network::EdgeId edge;
  FrameId frame;
  /// Of a call: the frame that it returned from.
  FrameId callee_frame = 0;

  friend auto operator<=>(const Move&, const Move&) = default;
};

class Simulation {
 public:
  /// A call that ends a routine can return straight to that routine's callers, which makes a loop
  /// of right recursion. But then `list_moves` cannot tell which calls were made.
  enum class TailCalls : bool { keep, eliminate };

  Simulation(const Network& network, TailCalls tail_calls);

  Thread first_thread() const { return {network_.routines[Network::main].entry, bottom}; }

  /// Sets `next` to what `threads` become by reading `symbol`. Only a match reads `end_of_text`.
  /// No thread leaves the rule `within`.
  void step(std::span<const Thread> threads, Symbol symbol, std::vector<Thread>& next,
            StepBudget& budget, std::optional<RuleId> within = {});

  /// Sets `moves` to those of the last step.
  void list_moves(Symbol symbol, std::vector<Move>& moves) const;

  /// The rule that `thread` is in the middle of, for a message. It passes over optional white
  /// space, and over a rule that is only one of several possible callers.
  RuleId innermost_rule(Thread thread) const;

  /// Frees the frames that `threads` do not need, and renumbers the others.
  void keep_only(std::vector<Thread>& threads);

  std::size_t memory() const { return frames_.memory(); }

 private:
  /// When `callee` ends, a thread goes on at the end of `edge`, with the frame `caller`.
  struct Return {
    Network::RoutineId callee;
    Network::EdgeId edge;
    FrameId caller;

    friend auto operator<=>(const Return&, const Return&) = default;
  };

  /// The frame of `Network::main`, which has no returns.
  static constexpr FrameId bottom = 0;
  /// Left-recursive routines share a frame, and this `caller` means the frame that it stands in.
  static constexpr FrameId same_frame = UINT32_MAX;
  /// Until a step has found all its calls, a new frame is this plus its routine's rank.
  static constexpr FrameId unfinished = 1U << 31U;

  void reach(Thread thread, Symbol symbol);
  void grow_index();
  bool add_to_index(Thread thread);
  void follow_edges(Thread thread, Symbol symbol, std::vector<Thread>& next);
  void finish_frames(StepBudget& budget);
  FrameId finished(FrameId frame) const;
  template <class Visitor>
  std::size_t for_each_return(Thread thread, const Visitor& visit) const;

  const Network& network_;
  TailCalls tail_calls_;
  Interner<Return> frames_;

  // The rest is about the current step.
  struct IndexSlot {
    std::uint64_t step = 0;
    Thread thread{};
  };
  std::uint64_t step_ = 0;
  std::vector<Thread> reached_;
  /// A hash set of `reached_`, in which the slots of earlier steps count as vacant.
  std::vector<IndexSlot> index_;
  std::vector<Return> calls_;
  std::vector<Return> frame_;
  std::vector<FrameId> frame_of_rank_;
};

}  // namespace urigram::compiler

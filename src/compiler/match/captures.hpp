#pragma once

// Walks the network from left to right, and takes the preferred edge at each node, as a
// backtracking matcher would. But it takes only edges that the backward trace came along, since
// from those the rest of the text is known to match. So it never gives back a byte.
//
// The trace had many stacks at once, and the walk has one. For each call in progress, the walk
// keeps the frames of the trace that agree with its own stack, and looks only at their moves.
//
// The trace does not know that an iteration must not be empty, nor that a rule must not match the
// same bytes inside itself. A walk that breaks either rule finds out before it reads another byte,
// and backtracks.
//
// A call is known by its stack and not by its place in the text. So the way from one byte to the
// next is searched for once, and after that comes from a cache.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/match/interner.hpp"
#include "compiler/match/lazy_automaton.hpp"
#include "compiler/match/match.hpp"

namespace urigram::compiler {

/// For one thread of the program at a time.
class CaptureWalk {
 public:
  /// `backward` is the reverse of `network`, and `watched` has an entry for each rule.
  CaptureWalk(const Network& network, const Network& backward, const std::vector<bool>& watched);

  /// The captures of the watched rules in a text that matches. Throws `TooComplex`.
  std::vector<Capture> captures_in(std::string_view text);

  std::size_t memory() const;

 private:
  using CallId = std::uint32_t;

  struct Frame {
    FrameId id;
    /// With this frame, how many of the nearest callers match the same bytes as the call.
    std::uint32_t coextensive;

    friend auto operator<=>(const Frame&, const Frame&) = default;
  };

  struct Call {
    Network::EdgeId edge;
    CallId caller;
    /// A number in `frame_sets_`.
    std::uint32_t frames;
    /// It is the caller's if the two began at the same offset, and else one more.
    std::uint32_t beginning;

    friend bool operator==(const Call&, const Call&) = default;
  };

  struct Place {
    Network::NodeId node;
    CallId call;

    friend bool operator==(const Place&, const Place&) = default;
  };

  /// All that the way to the next byte depends on.
  struct Situation {
    Place place{};
    /// The moves of the trace on each side of that byte.
    std::uint32_t before = UINT32_MAX;
    std::uint32_t after = 0;

    friend bool operator==(const Situation&, const Situation&) = default;
  };

  struct Step {
    Situation from{};
    Place to{};
    /// A number in `mark_lists_`.
    std::uint32_t marks = 0;
    /// It has no marks and stays in its place, as most steps do.
    bool is_idle = false;
  };

  /// A place in the search for a step.
  struct Cursor : Place {
    std::uint32_t edges_tried = 0;
    /// How many of the innermost calls have begun in this step.
    std::uint32_t new_calls = 0;
    std::size_t events = 0;
  };

  struct Event {
    enum class Kind : std::uint8_t { begin, empty_end, end };

    Kind kind;
    CallId call;
  };

  Step search(Situation from);
  bool has_moves(Network::EdgeId id, std::span<const Move> moves, const Cursor& at);
  void add_callee_frame(Network::RoutineId callee, const Move& move, Frame callers_frame,
                        const Cursor& at);
  void begin_call(Network::EdgeId id, Cursor& at);
  bool end_call(Cursor& at);
  bool has_matched_inside_itself(const Cursor& at);
  std::uint32_t marks_of_events();

  const Call& call(CallId id) const { return calls_[id].front(); }
  Network::RoutineId routine_of(CallId id) const { return network_.edges[call(id).edge].label; }

  const Network& network_;
  const std::vector<bool>& watched_;
  LazyAutomaton backward_;
  Interner<Call> calls_;
  Interner<Frame> frame_sets_;
  /// A mark is a rule whose capture begins, or the end of the innermost capture.
  Interner<RuleId> mark_lists_;
  /// Indexed by a hash. A new step takes the slot of an old one.
  std::vector<Step> steps_;

  // The rest is about the current text.
  StepBudget budget_;
  std::vector<std::uint32_t> trace_;
  std::vector<std::size_t> open_captures_;
  /// Where the search can go back to, and the calls that have begun and ended on its way.
  std::vector<Cursor> choices_;
  std::vector<Event> events_;
  std::vector<Frame> callee_frames_;
  std::vector<RuleId> marks_;
};

}  // namespace urigram::compiler

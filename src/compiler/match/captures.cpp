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

#include "compiler/match/captures.hpp"

#include <algorithm>
#include <utility>

namespace urigram::compiler {
namespace {

class CaptureWalk {
 public:
  CaptureWalk(const Network& network, const LazyAutomaton& backward,
              const std::vector<bool>& watched)
      : network_(network), backward_(backward), watched_(watched) {}

  std::vector<Capture> run() && {
    const Network::Routine& main = network_.routines[Network::main];
    frames_.push_back({0, 0});
    calls_.push_back({.frames_end = 1});
    at_.node = main.entry;
    while (at_.node != main.exit) {
      if (network_.is_exit(at_.node) ? end_call() : take_next_edge()) continue;
      const Choice& choice = choices_.back();
      at_ = choice.at;
      captures_.resize(choice.captures);
      ended_.resize(choice.ended);
      choices_.pop_back();
    }
    return std::move(captures_);
  }

 private:
  static constexpr std::size_t not_captured = SIZE_MAX;
  // In steps of the budget, which thereby bounds the memory that empty matches can take.
  static constexpr std::size_t cost_of_a_call = 8;

  struct Frame {
    FrameId id;
    /// With this frame, how many of the nearest callers match the same bytes as the call.
    std::uint32_t coextensive;

    friend auto operator<=>(const Frame&, const Frame&) = default;
  };

  struct Call {
    Network::EdgeId edge = 0;
    /// Of the captures inside it.
    std::uint32_t depth = 0;
    std::size_t caller = 0;
    std::size_t begin = 0;
    std::size_t capture = not_captured;
    /// Its frames lie in `frames_`, from the end of those of the call before it in `calls_`.
    std::size_t frames_end = 0;
    /// The size of `ended_` when it began.
    std::size_t ended = 0;
  };

  struct Cursor {
    Network::NodeId node = 0;
    std::uint32_t edges_tried = 0;
    std::size_t call = 0;
    /// No call up to this one may be overwritten, since a choice may come back to it.
    std::size_t last_kept_call = 0;
  };

  struct Choice {
    Cursor at;
    std::size_t captures;
    std::size_t ended;
  };

  struct Ended {
    Network::RoutineId routine;
    std::size_t begin;
  };

  bool take_next_edge() {
    const std::span<const Network::EdgeId> edges = network_.edges_from(at_.node);
    while (at_.edges_tried < edges.size()) {
      const Network::EdgeId id = edges[at_.edges_tried++];
      const Network::Edge& edge = network_.edges[id];
      if (!find_moves(id)) continue;
      if (edge.kind == Network::Edge::Kind::byte) {
        at_ = {edge.to, 0, at_.call, 0};
        choices_.clear();
        ended_.clear();
        budget_.advance_to(++offset_);
        return true;
      }
      if (at_.edges_tried < edges.size()) {
        choices_.push_back({at_, captures_.size(), ended_.size()});
        at_.last_kept_call = std::max(at_.last_kept_call, at_.call);
      }
      at_.node = edge.to;
      at_.edges_tried = 0;
      if (edge.calls()) begin_call(id);
      return true;
    }
    return false;
  }

  // Whether the trace came along an edge. For a call, it also sets `callee_frames_`.
  bool find_moves(Network::EdgeId id) {
    const Network::Edge& edge = network_.edges[id];
    const bool reads = edge.kind == Network::Edge::Kind::byte;
    if (reads && offset_ == backward_.traced_size()) return false;
    const std::span<const Move> moves = backward_.moves_at(offset_ + (reads ? 1 : 0));
    const std::size_t first = at_.call == 0 ? 0 : calls_[at_.call - 1].frames_end;
    const std::size_t last = calls_[at_.call].frames_end;
    budget_.spend(last - first);
    callee_frames_.clear();
    auto move = moves.begin();
    for (std::size_t i = first; i < last; ++i) {
      const Frame frame = frames_[i];
      move = std::lower_bound(move, moves.end(), Move{id, frame.id});
      if (move == moves.end() || move->edge != id) break;
      for (; move != moves.end() && move->edge == id && move->frame == frame.id; ++move) {
        if (!edge.calls()) return true;
        add_callee_frame(edge.label, *move, frame);
      }
    }
    return !callee_frames_.empty();
  }

  void add_callee_frame(Network::RoutineId callee, const Move& move, Frame callers_frame) {
    budget_.spend(1);
    const Network::Routine& routine = network_.routines[callee];
    // In the trace, calls that share a frame end at the same offset.
    const bool is_coextensive = routine.is_left_recursive && move.callee_frame == move.frame &&
                                calls_[at_.call].begin == offset_;
    const std::uint32_t coextensive = is_coextensive ? callers_frame.coextensive + 1 : 0;
    std::size_t call = at_.call;
    for (std::uint32_t i = 0; i < coextensive; ++i, call = calls_[call].caller) {
      if (routine.is_whole_rule && network_.edges[calls_[call].edge].label == callee) return;
    }
    callee_frames_.push_back({move.callee_frame, coextensive});
  }

  void begin_call(Network::EdgeId id) {
    budget_.spend(cost_of_a_call);
    const Network::Routine& routine = network_.routines[network_.edges[id].label];
    Call call{id, calls_[at_.call].depth, at_.call, offset_};
    call.ended = ended_.size();
    if (routine.is_whole_rule && watched_[routine.rule]) {
      call.capture = captures_.size();
      captures_.push_back({routine.rule, call.depth++, offset_, offset_});
    }
    at_.node = routine.entry;
    at_.call = std::max(at_.call, at_.last_kept_call) + 1;
    calls_.resize(at_.call);
    frames_.resize(calls_.back().frames_end);
    const std::size_t first = frames_.size();
    std::sort(callee_frames_.begin(), callee_frames_.end());
    for (const Frame frame : callee_frames_) {
      if (frames_.size() == first || frames_.back().id != frame.id) frames_.push_back(frame);
    }
    call.frames_end = frames_.size();
    calls_.push_back(call);
    if (calls_.size() * sizeof(Call) + frames_.size() * sizeof(Frame) > max_parser_memory) {
      throw TooComplex{};
    }
  }

  bool end_call() {
    const Call& call = calls_[at_.call];
    const Network::Edge& edge = network_.edges[call.edge];
    if (edge.kind == Network::Edge::Kind::nonempty_call && call.begin == offset_) return false;
    const Network::Routine& routine = network_.routines[edge.label];
    if (routine.is_left_recursive && routine.is_whole_rule) {
      if (has_matched_inside_itself(call, edge.label)) return false;
      ended_.push_back({edge.label, call.begin});
    }
    if (call.capture != not_captured) captures_[call.capture].end = offset_;
    at_.node = edge.to;
    at_.call = call.caller;
    return true;
  }

  bool has_matched_inside_itself(const Call& call, Network::RoutineId routine) {
    const std::size_t first = call.begin == offset_ ? call.ended : 0;
    for (std::size_t i = ended_.size(); i-- > first;) {
      budget_.spend(1);
      if (ended_[i].begin == call.begin) {
        if (ended_[i].routine == routine) return true;
      } else if (ended_[i].begin != offset_) {
        break;  // It began later, and so did those that ended before it.
      }
    }
    return false;
  }

  const Network& network_;
  const LazyAutomaton& backward_;
  const std::vector<bool>& watched_;
  StepBudget budget_;
  std::size_t offset_ = 0;
  Cursor at_;
  std::vector<Call> calls_;
  std::vector<Frame> frames_;
  std::vector<Frame> callee_frames_;
  std::vector<Capture> captures_;
  /// Since the last byte: the edges left to try, and the left-recursive rules that have ended.
  std::vector<Choice> choices_;
  std::vector<Ended> ended_;
};

}  // namespace

std::vector<Capture> find_captures(const Network& network, const LazyAutomaton& backward,
                                   const std::vector<bool>& watched) {
  return CaptureWalk(network, backward, watched).run();
}

}  // namespace urigram::compiler

#include "compiler/match/captures.hpp"

#include <algorithm>

namespace urigram::compiler {
namespace {

constexpr unsigned step_index_bits = 12;
constexpr RuleId end_mark = UINT32_MAX;
constexpr std::uint32_t no_marks = 0;
// In steps of the budget, which thereby bounds the memory that empty matches can take.
constexpr std::size_t cost_of_a_call = 8;
constexpr std::ptrdiff_t events_a_step = 8;

}  // namespace

CaptureWalk::CaptureWalk(const Network& network, const Network& backward,
                         const std::vector<bool>& watched)
    : network_(network),
      watched_(watched),
      backward_(backward, LazyAutomaton::Purpose::tracing),
      steps_(std::size_t{1} << step_index_bits) {
  mark_lists_.intern({});
  calls_.intern({{Call{0, 0, frame_sets_.intern({{Frame{0, 0}}}), 0}}});
}

std::vector<Capture> CaptureWalk::captures_in(std::string_view text) {
  backward_.trace_backward(text, trace_);
  budget_ = {};
  std::vector<Capture> captures;
  captures.reserve(16);
  Place place{network_.routines[Network::main].entry, 0};
  const std::span trace(trace_);
  Step* const steps = steps_.data();
  for (std::size_t offset = 0; offset <= text.size(); ++offset) {
    const Situation now{place, trace[offset], trace[offset + 1]};
    const std::uint32_t hash = place.node * 0x9E3779B1 + place.call * 0x85EBCA77 +
                               now.before * 0xC2B2AE3D + now.after * 0x27D4EB2F;
    Step& step = steps[hash >> (32 - step_index_bits)];
    if (step.from != now) [[unlikely]] {
      budget_.advance_to(offset);
      step = search(now);
    }
    if (step.is_idle) continue;
    place = step.to;
    if (step.marks == no_marks) continue;
    budget_.advance_to(offset);
    budget_.spend(mark_lists_[step.marks].size() * cost_of_a_call / 2);
    for (const RuleId mark : mark_lists_[step.marks]) {
      if (mark == end_mark) {
        captures[open_captures_.back()].end = offset;
        open_captures_.pop_back();
      } else {
        if (captures.size() == max_captures) throw TooComplex{};
        captures.push_back({mark, static_cast<std::uint32_t>(open_captures_.size()), offset, 0});
        open_captures_.push_back(captures.size() - 1);
      }
    }
  }
  return captures;
}

// Goes on until it has read a byte, or has come to the end of the network.
CaptureWalk::Step CaptureWalk::search(Situation from) {
  choices_.clear();
  events_.clear();
  Cursor at{from.place};
  while (at.node != network_.routines[Network::main].exit) {
    const std::span<const Network::EdgeId> edges = network_.edges_from(at.node);
    if (at.edges_tried == edges.size()) {
      if (network_.is_exit(at.node) && end_call(at)) continue;
      at = choices_.back();
      choices_.pop_back();
      events_.resize(at.events);
      continue;
    }
    const Network::EdgeId id = edges[at.edges_tried++];
    const Network::Edge& edge = network_.edges[id];
    const bool reads = edge.kind == Network::Edge::Kind::byte;
    if (!has_moves(id, backward_.moves(reads ? from.after : from.before), at)) continue;
    at.events = events_.size();
    if (!reads && at.edges_tried < edges.size()) choices_.push_back(at);
    at.node = edge.to;
    at.edges_tried = 0;
    if (reads) break;
    if (edge.calls()) begin_call(id, at);
  }
  const Place to = at;
  const std::uint32_t marks = marks_of_events();
  return {from, to, marks, to == from.place && marks == no_marks};
}

// Whether the trace came along an edge. For a call, it also sets `callee_frames_`.
bool CaptureWalk::has_moves(Network::EdgeId id, std::span<const Move> moves, const Cursor& at) {
  const Network::Edge& edge = network_.edges[id];
  const std::span<const Frame> frames = frame_sets_[call(at.call).frames];
  budget_.spend(frames.size());
  callee_frames_.clear();
  auto move = moves.begin();
  for (const Frame frame : frames) {
    move = std::lower_bound(move, moves.end(), Move{id, frame.id});
    if (move == moves.end() || move->edge != id) break;
    for (; move != moves.end() && move->edge == id && move->frame == frame.id; ++move) {
      if (!edge.calls()) return true;
      add_callee_frame(edge.label, *move, frame, at);
    }
  }
  return !callee_frames_.empty();
}

void CaptureWalk::add_callee_frame(Network::RoutineId callee, const Move& move, Frame callers_frame,
                                   const Cursor& at) {
  budget_.spend(1);
  const Network::Routine& routine = network_.routines[callee];
  // In the trace, calls that share a frame end at the same offset.
  const bool is_coextensive =
      routine.is_left_recursive && move.callee_frame == move.frame && at.new_calls != 0;
  const std::uint32_t coextensive = is_coextensive ? callers_frame.coextensive + 1 : 0;
  CallId outer = at.call;
  for (std::uint32_t i = 0; i < coextensive; ++i, outer = call(outer).caller) {
    if (routine.is_whole_rule && routine_of(outer) == callee) return;
  }
  callee_frames_.push_back({move.callee_frame, coextensive});
}

void CaptureWalk::begin_call(Network::EdgeId id, Cursor& at) {
  budget_.spend(cost_of_a_call);
  std::ranges::sort(callee_frames_);
  const auto have_one_id = [](Frame a, Frame b) { return a.id == b.id; };
  const auto end = std::unique(callee_frames_.begin(), callee_frames_.end(), have_one_id);
  const Call callee{id, at.call, frame_sets_.intern({callee_frames_.begin(), end}),
                    call(at.call).beginning + (at.new_calls++ == 0 ? 1 : 0)};
  at.call = calls_.intern({&callee, 1});
  at.node = network_.routines[network_.edges[id].label].entry;
  events_.push_back({Event::Kind::begin, at.call});
  if (memory() > max_parser_memory) throw TooComplex{};
}

bool CaptureWalk::end_call(Cursor& at) {
  const Network::Edge& edge = network_.edges[call(at.call).edge];
  const Network::Routine& routine = network_.routines[edge.label];
  const bool is_empty = at.new_calls != 0;
  if (is_empty && edge.kind == Network::Edge::Kind::nonempty_call) return false;
  if (routine.is_left_recursive && routine.is_whole_rule && has_matched_inside_itself(at)) {
    return false;
  }
  events_.push_back({is_empty ? Event::Kind::empty_end : Event::Kind::end, at.call});
  at.node = edge.to;
  at.call = call(at.call).caller;
  if (is_empty) --at.new_calls;
  return true;
}

// Whether a call of the same routine lies inside the one that ends now, with the same bytes.
bool CaptureWalk::has_matched_inside_itself(const Cursor& at) {
  const bool is_empty = at.new_calls != 0;
  for (auto event = events_.rbegin(); event != events_.rend(); ++event) {
    if ((event - events_.rbegin()) % events_a_step == 0) budget_.spend(1);
    if (is_empty) {
      if (event->call == at.call) break;
    } else if (event->kind != Event::Kind::end) {
      continue;
    } else if (call(event->call).beginning != call(at.call).beginning) {
      break;  // It began later, and so did those that ended before it.
    }
    if (routine_of(event->call) == routine_of(at.call)) return true;
  }
  return false;
}

std::uint32_t CaptureWalk::marks_of_events() {
  marks_.clear();
  for (const Event event : events_) {
    const Network::Routine& routine = network_.routines[routine_of(event.call)];
    if (!routine.is_whole_rule || !watched_[routine.rule]) continue;
    marks_.push_back(event.kind == Event::Kind::begin ? routine.rule : end_mark);
  }
  return marks_.empty() ? no_marks : mark_lists_.intern(marks_);
}

std::size_t CaptureWalk::memory() const {
  return backward_.memory() + calls_.memory() + frame_sets_.memory() + mark_lists_.memory() +
         trace_.capacity() * sizeof(trace_[0]);
}

}  // namespace urigram::compiler

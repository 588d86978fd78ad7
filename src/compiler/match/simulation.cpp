#include "compiler/match/simulation.hpp"

#include <algorithm>
#include <utility>

namespace urigram::compiler {

Simulation::Simulation(const Network& network, TailCalls tail_calls)
    : network_(network),
      tail_calls_(tail_calls),
      index_(256),
      frame_of_rank_(network.routines.size()) {
  frames_.intern_set(frame_);
}

// Calls `visit(edge, frame)` for each caller of the routine that `thread` is in, and counts them.
template <class Visitor>
std::size_t Simulation::for_each_return(Thread thread, const Visitor& visit) const {
  const Network::RoutineId routine = network_.nodes[thread.node].routine;
  const std::span<const Return> returns = frames_[thread.frame];
  auto it = std::lower_bound(returns.begin(), returns.end(), Return{routine, 0, 0});
  std::size_t count = 0;
  for (; it != returns.end() && it->callee == routine; ++it, ++count) {
    visit(it->edge, it->caller == same_frame ? thread.frame : it->caller);
  }
  return count;
}

void Simulation::step(std::span<const Thread> threads, Symbol symbol, std::vector<Thread>& next,
                      StepBudget& budget, std::optional<RuleId> within) {
  ++step_;
  reached_.clear();
  calls_.clear();
  next.clear();
  budget.spend(threads.size());
  for (const Thread thread : threads) reach(thread, symbol);
  for (std::size_t done = 0; done < reached_.size();) {
    const Thread thread = reached_[done++];
    budget.spend(1 + network_.edges_from(thread.node).size());
    if (!network_.is_exit(thread.node)) {
      follow_edges(thread, symbol, next);
    } else if (thread.frame == bottom) {
      next.push_back(thread);
    } else if (const Network::Routine& routine = network_.routine_of(thread.node);
               thread.frame < unfinished && !(routine.is_whole_rule && routine.rule == within)) {
      budget.spend(for_each_return(thread, [&](Network::EdgeId edge, FrameId caller) {
        reach({network_.edges[edge].to, caller}, symbol);
      }));
    }
  }
  finish_frames(budget);
  for (Thread& thread : next) thread.frame = finished(thread.frame);
}

void Simulation::follow_edges(Thread thread, Symbol symbol, std::vector<Thread>& next) {
  for (const Network::EdgeId id : network_.edges_from(thread.node)) {
    const Network::Edge& edge = network_.edges[id];
    if (edge.calls()) {
      const Network::Routine& callee = network_.routines[edge.label];
      if (!network_.nodes[callee.entry].lookahead[symbol]) continue;
      calls_.push_back({edge.label, id, thread.frame});
      reach({callee.entry, unfinished + callee.rank}, symbol);
    } else if (edge.kind == Network::Edge::Kind::byte && network_.byte_sets[edge.label][symbol]) {
      next.push_back({edge.to, thread.frame});
    }
    // Stepping over a call that can match nothing spares a return from an unfinished frame (Aycock
    // and Horspool, 2002).
    if (network_.is_nullable(edge)) reach({edge.to, thread.frame}, symbol);
  }
}

void Simulation::reach(Thread thread, Symbol symbol) {
  if (!network_.nodes[thread.node].lookahead[symbol] || !add_to_index(thread)) return;
  reached_.push_back(thread);
  if (2 * reached_.size() > index_.size()) grow_index();
}

void Simulation::grow_index() {
  if (2 * index_.size() * sizeof(IndexSlot) > max_parser_memory / 2) throw TooComplex{};
  index_.assign(2 * index_.size(), {});
  for (const Thread thread : reached_) add_to_index(thread);
}

bool Simulation::add_to_index(Thread thread) {
  const std::uint64_t hash = (thread.node * golden_ratio + thread.frame) * golden_ratio;
  for (std::size_t i = hash >> 32U;; ++i) {
    IndexSlot& slot = index_[i & (index_.size() - 1)];
    if (slot.step != step_) {
      slot = {step_, thread};
      return true;
    }
    if (slot.thread == thread) return false;
  }
}

FrameId Simulation::finished(FrameId frame) const {
  return frame < unfinished ? frame : frame_of_rank_[frame - unfinished];
}

// In order of rank, so that a caller's frame has its number before the frames that refer to it.
void Simulation::finish_frames(StepBudget& budget) {
  const auto rank_of = [this](const Return& call) { return network_.routines[call.callee].rank; };
  std::sort(calls_.begin(), calls_.end(),
            [&](const Return& a, const Return& b) { return rank_of(a) < rank_of(b); });
  for (auto call = calls_.begin(); call != calls_.end();) {
    const std::uint32_t rank = rank_of(*call);
    frame_.clear();
    for (; call != calls_.end() && rank_of(*call) == rank; ++call) {
      const auto add = [&](Network::EdgeId edge, FrameId caller) {
        frame_.push_back({call->callee, edge, caller});
      };
      const Network::NodeId after = network_.edges[call->edge].to;
      if (call->caller == unfinished + rank) {
        add(call->edge, same_frame);
      } else if (tail_calls_ == TailCalls::eliminate && call->caller != bottom &&
                 network_.is_exit(after)) {
        budget.spend(for_each_return({after, finished(call->caller)}, add));
      } else {
        add(call->edge, finished(call->caller));
      }
    }
    budget.spend(frame_.size());
    frame_of_rank_[rank] = frames_.intern_set(frame_);
  }
}

void Simulation::list_moves(Symbol symbol, std::vector<Move>& moves) const {
  moves.clear();
  for (const Thread thread : reached_) {
    const FrameId frame = finished(thread.frame);
    const auto add_if_reached = [&](Network::EdgeId edge, FrameId caller, FrameId callee = 0) {
      const Network::NodeId target = network_.edges[edge].to;
      if (network_.nodes[target].lookahead[symbol]) moves.push_back({edge, caller, callee});
    };
    if (network_.is_exit(thread.node)) {
      for_each_return({thread.node, frame}, [&](Network::EdgeId edge, FrameId caller) {
        add_if_reached(edge, caller, frame);
      });
    }
    for (const Network::EdgeId id : network_.edges_from(thread.node)) {
      const Network::Edge& edge = network_.edges[id];
      if (edge.kind == Network::Edge::Kind::empty) {
        add_if_reached(id, frame);
      } else if (!edge.calls() && network_.byte_sets[edge.label][symbol]) {
        moves.push_back({id, frame});
      }
    }
  }
}

RuleId Simulation::innermost_rule(Thread thread) const {
  const auto rule_after = [this](const Return& it) {
    return network_.routine_of(network_.edges[it.edge].to).rule;
  };
  for (bool is_one_of_several = false; thread.frame != bottom;) {
    const Network::Routine& routine = network_.routine_of(thread.node);
    const bool is_space = routine.is_nullable && network_.nodes[routine.entry].lookahead[' '];
    if (thread.node != routine.exit && !is_space && !is_one_of_several) break;
    // Every frame has a caller in an older frame, so this ends.
    const std::span<const Return> returns = frames_[thread.frame];
    const Return& outer =
        *std::min_element(returns.begin(), returns.end(),
                          [](const Return& a, const Return& b) { return a.caller < b.caller; });
    is_one_of_several = std::any_of(returns.begin(), returns.end(), [&](const Return& it) {
      return it.caller != same_frame && rule_after(it) != rule_after(outer);
    });
    thread = {network_.edges[outer.edge].to, outer.caller};
  }
  return network_.routine_of(thread.node).rule;
}

void Simulation::keep_only(std::vector<Thread>& threads) {
  std::vector<bool> is_needed(frames_.size());
  is_needed[bottom] = true;
  for (const Thread thread : threads) is_needed[thread.frame] = true;
  for (auto id = static_cast<FrameId>(frames_.size()); id-- > 0;) {
    if (!is_needed[id]) continue;
    for (const Return& it : frames_[id]) {
      if (it.caller != same_frame) is_needed[it.caller] = true;
    }
  }
  const Interner<Return> old = std::exchange(frames_, {});
  std::vector<FrameId> renumbered(old.size());
  for (FrameId id = 0; id < old.size(); ++id) {
    if (!is_needed[id]) continue;
    frame_.assign(old[id].begin(), old[id].end());
    for (Return& it : frame_) {
      if (it.caller != same_frame) it.caller = renumbered[it.caller];
    }
    renumbered[id] = frames_.intern_set(frame_);
  }
  for (Thread& thread : threads) thread.frame = renumbered[thread.frame];
}

}  // namespace urigram::compiler

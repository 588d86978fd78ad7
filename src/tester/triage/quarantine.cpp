#include "tester/triage/quarantine.hpp"

#include <algorithm>

#include "tester/triage/simplifier.hpp"

namespace urigram::testing {

bool Quarantine::is_closed() const {
  constexpr std::size_t most_hazards = 40;
  constexpr std::size_t most_investigations = 200;
  return has_stopped_ || hazards_.size() >= most_hazards || investigations_ >= most_investigations;
}

Example* Quarantine::threat_to(const Specimen& specimen) {
  for (const auto& [hazard, index] : hazards_) {
    if (hazard.threatens(specimen)) return &breakdowns_[index];
  }
  return nullptr;
}

bool Quarantine::resembles_a_hazard(const Specimen& specimen) const {
  return std::any_of(hazards_.begin(), hazards_.end(),
                     [&](const auto& entry) { return entry.first.resembles(specimen); });
}

bool Quarantine::widen_a_hazard(const Specimen& specimen, Kind kind) {
  for (auto& [hazard, index] : hazards_) {
    if (breakdowns_[index].symptom.kind != kind || !hazard.resembles(specimen)) continue;
    hazard.widen_to(specimen);
    return true;
  }
  return false;
}

std::vector<std::optional<Answer>> Quarantine::ask(std::span<const Request> requests) {
  std::vector<std::optional<Answer>> answers(requests.size());
  for (std::size_t next = 0; next < requests.size() && !is_closed();) {
    std::vector<std::size_t> indices;
    std::vector<Request> batch;
    for (; next < requests.size(); ++next) {
      if (!hazards_.empty() && threat_to(Specimen(requests[next])) != nullptr) continue;
      indices.push_back(next);
      batch.push_back(requests[next]);
    }
    std::vector<Reply> replies = subject_.ask(batch, patience_);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      answers[indices[i]] =
          replies[i].breakdown ? investigate(batch[i], replies[i]) : std::move(replies[i].answer);
    }
    if (replies.size() == batch.size()) break;
    if (replies.empty() || !replies.back().breakdown) has_stopped_ = true;
    next = indices[replies.size()];
  }
  for (std::size_t i = 0; i < requests.size() && !hazards_.empty(); ++i) {
    Example* const threat = answers[i] ? nullptr : threat_to(Specimen(requests[i]));
    if (threat == nullptr) continue;
    ++threat->count;
    ++passed_over_;
  }
  return answers;
}

std::optional<Reply> Quarantine::ask_one(const Request& request, Patience patience) {
  std::vector<Reply> replies = subject_.ask({&request, 1}, patience);
  if (!replies.empty()) return std::move(replies[0]);
  has_stopped_ = true;
  return std::nullopt;
}

std::optional<Answer> Quarantine::investigate(const Request& request, const Reply& reply) {
  if (widen_a_hazard(Specimen(request), *reply.breakdown)) return std::nullopt;
  ++investigations_;
  const bool is_hang = reply.breakdown == Kind::hang;
  if (is_hang && !is_slow_) patience_ = Patience::brief;
  const Reply again = ask_one(request, patience_).value_or(reply);
  if (!again.breakdown) {
    // A pause that does not come back is the machine's, not the parser's.
    if (!is_hang) record_unrepeatable(request, reply);
    return again.answer;
  }

  Example example = shrink(request, again);
  const auto has_its_mark = [&](const Example& other) {
    return other.cause.kind == Kind::hang && other.cause.trait.mark == example.cause.trait.mark;
  };
  if (again.breakdown == Kind::hang && patience_ == Patience::brief &&
      std::none_of(breakdowns_.begin(), breakdowns_.end(), has_its_mark)) {
    example.reply = ask_one(example.specimen.request(), Patience::full).value_or(example.reply);
    if (!example.reply.breakdown) {
      is_slow_ = true;
      patience_ = Patience::full;
      return investigate(request, reply);
    }
  }
  hazards_.emplace_back(Hazard(example, breakdowns_), breakdowns_.size());
  breakdowns_.push_back(std::move(example));
  return std::nullopt;
}

/// Steps onto a known hazard are not taken: the request was clear of those, so it has its own.
Example Quarantine::shrink(const Request& request, Reply reply) {
  Simplifier simplifier(Specimen(request), Simplifier::Steps::any);
  // A long input may be slow and not stuck. Then no length is the limit, and every try is a wait.
  constexpr std::size_t long_input = 1024;
  std::size_t long_tries_left = 10;
  while (std::optional<Specimen> candidate = has_stopped_ ? std::nullopt : simplifier.next()) {
    if (resembles_a_hazard(*candidate)) continue;
    const Request& next = candidate->request();
    const bool is_long = next.input.size() + next.base.size() + next.other.size() > long_input;
    if (reply.breakdown == Kind::hang && is_long && long_tries_left-- == 0) break;
    std::optional<Reply> outcome = ask_one(next, patience_);
    if (!outcome || outcome->breakdown != reply.breakdown) continue;
    reply = std::move(*outcome);
    simplifier = Simplifier(std::move(*candidate), Simplifier::Steps::any);
  }
  const Symptom symptom{*reply.breakdown};
  return {simplifier.specimen(), symptom, std::move(reply)};
}

void Quarantine::record_unrepeatable(const Request& request, const Reply& reply) {
  const std::string phrase = "a run of inputs, though not the last of them alone";
  Example example(Specimen(request), {*reply.breakdown}, reply);
  example.cause = {Op::parse, *reply.breakdown, Aspect::none, Place::shape, {phrase, phrase}, {}};
  breakdowns_.push_back(std::move(example));
}

}  // namespace urigram::testing

#include "tester/triage/quarantine.hpp"

#include <algorithm>

#include "tester/triage/shrinker.hpp"

namespace urigram::testing {

bool Quarantine::is_closed() const {
  constexpr std::size_t most_crash_patterns = 40;
  constexpr std::size_t most_investigations = 200;
  return has_stopped_ || crash_patterns_.size() >= most_crash_patterns ||
         investigations_ >= most_investigations;
}

Example* Quarantine::breakdown_matching(const TestCase& test_case) {
  for (const auto& [crash_pattern, index] : crash_patterns_) {
    if (crash_pattern.matches(test_case)) return &breakdowns_[index];
  }
  return nullptr;
}

bool Quarantine::resembles_a_crash_pattern(const TestCase& test_case) const {
  return std::any_of(crash_patterns_.begin(), crash_patterns_.end(),
                     [&](const auto& entry) { return entry.first.resembles(test_case); });
}

bool Quarantine::widen_a_crash_pattern(const TestCase& test_case, Kind kind) {
  for (auto& [crash_pattern, index] : crash_patterns_) {
    if (breakdowns_[index].symptom.kind != kind || !crash_pattern.resembles(test_case)) continue;
    crash_pattern.widen_to(test_case);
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
      if (!crash_patterns_.empty() && breakdown_matching(TestCase(requests[next])) != nullptr)
        continue;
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
  for (std::size_t i = 0; i < requests.size() && !crash_patterns_.empty(); ++i) {
    Example* const breakdown = answers[i] ? nullptr : breakdown_matching(TestCase(requests[i]));
    if (breakdown == nullptr) continue;
    ++breakdown->count;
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
  if (widen_a_crash_pattern(TestCase(request), *reply.breakdown)) return std::nullopt;
  ++investigations_;
  const bool is_hang = reply.breakdown == Kind::hang;
  if (is_hang && !is_slow_) patience_ = Patience::brief;
  const Reply again = ask_one(request, patience_).value_or(reply);
  if (!again.breakdown) {
    // A hang that cannot be repeated was a busy machine.
    if (!is_hang) record_unrepeatable(request, reply);
    return again.answer;
  }

  Example example = shrink(request, again);
  const auto has_its_description = [&](const Example& other) {
    return other.cause.kind == Kind::hang &&
           other.cause.trait.description == example.cause.trait.description;
  };
  if (again.breakdown == Kind::hang && patience_ == Patience::brief &&
      std::none_of(breakdowns_.begin(), breakdowns_.end(), has_its_description)) {
    example.reply = ask_one(example.test_case.request(), Patience::full).value_or(example.reply);
    if (!example.reply.breakdown) {
      is_slow_ = true;
      patience_ = Patience::full;
      return investigate(request, reply);
    }
  }
  crash_patterns_.emplace_back(CrashPattern(example, breakdowns_), breakdowns_.size());
  breakdowns_.push_back(std::move(example));
  return std::nullopt;
}

/// The request matched no known crash pattern, so a step that resembles one would change the fault.
Example Quarantine::shrink(const Request& request, Reply reply) {
  Shrinker shrinker(TestCase(request), Shrinker::Steps::any);
  // A long input may be merely slow. Then no exact length triggers it, and each try costs a
  // timeout.
  constexpr std::size_t long_input = 1024;
  std::size_t long_tries_left = 10;
  while (std::optional<TestCase> candidate = has_stopped_ ? std::nullopt : shrinker.next()) {
    if (resembles_a_crash_pattern(*candidate)) continue;
    const Request& next = candidate->request();
    const bool is_long = next.input.size() + next.base.size() + next.other.size() > long_input;
    if (reply.breakdown == Kind::hang && is_long && long_tries_left-- == 0) break;
    std::optional<Reply> outcome = ask_one(next, patience_);
    if (!outcome || outcome->breakdown != reply.breakdown) continue;
    reply = std::move(*outcome);
    shrinker = Shrinker(std::move(*candidate), Shrinker::Steps::any);
  }
  const Symptom symptom{*reply.breakdown};
  return {shrinker.test_case(), symptom, std::move(reply)};
}

void Quarantine::record_unrepeatable(const Request& request, const Reply& reply) {
  const std::string phrase = "a run of inputs, though not the last of them alone";
  Example example(TestCase(request), {*reply.breakdown}, reply);
  example.cause = {Op::parse, *reply.breakdown, Aspect::none, Region::shape, {phrase, phrase}, {}};
  breakdowns_.push_back(std::move(example));
}

}  // namespace urigram::testing

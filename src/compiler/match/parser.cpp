#include "compiler/match/parser.hpp"

#include <utility>

namespace urigram::compiler {

Parser::Parser(const Grammar& grammar, RuleId start, std::span<const RuleId> watched)
    : watched_(grammar.size()) {
  for (const RuleId rule : watched) watched_[rule] = true;
  try {
    forward_ = build_network(grammar, start, watched_);
  } catch (const TooComplex&) {
    return;
  }
  if (!watched.empty()) backward_ = reversed(*forward_);
}

template <class Job>
auto Parser::with_cache(const Job& job) const {
  std::optional<decltype(job(std::declval<Cache&>()))> result;
  if (!forward_) return result;
  std::unique_ptr<Cache> cache;
  if (const std::lock_guard lock(mutex_); !idle_caches_.empty()) {
    cache = std::move(idle_caches_.back());
    idle_caches_.pop_back();
  }
  if (!cache) cache = std::make_unique<Cache>(Cache{{*forward_, LazyAutomaton::Purpose::verdicts}});
  try {
    result = job(*cache);
  } catch (const TooComplex&) {
    return result;
  }
  if (cache->walk && cache->walk->memory() > max_kept_memory) cache->walk.reset();
  if (cache->forward.memory() <= max_kept_memory) {
    const std::lock_guard lock(mutex_);
    idle_caches_.push_back(std::move(cache));
  }
  return result;
}

std::optional<Match> Parser::check(std::string_view text) const {
  return with_cache([&](Cache& cache) { return cache.forward.check(text); });
}

std::optional<Match> Parser::parse(std::string_view text) const {
  return with_cache([&](Cache& cache) {
    Match match = cache.forward.check(text);
    if (!match.matched || !backward_) return match;
    if (!cache.walk) cache.walk.emplace(*forward_, *backward_, watched_);
    match.captures = cache.walk->captures_in(text);
    return match;
  });
}

std::optional<Expectation> Parser::expectation_after(std::string_view prefix) const {
  return with_cache([&](Cache& cache) { return cache.forward.expectation_after(prefix); });
}

}  // namespace urigram::compiler

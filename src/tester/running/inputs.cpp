#include "tester/running/inputs.hpp"

#include <algorithm>
#include <set>

namespace urigram::testing {
namespace {

/// The baseline with each ASCII character inside each component, and as the whole of it. The suites
/// may try a character only in inputs that this parser refuses for another reason.
std::vector<Request> character_grid(const Request& parse) {
  const TestCase baseline = TestCase(parse).baseline();
  const TestCase pathless = *baseline.with({0, Component::path}, "");
  std::vector<Request> grid = {baseline.request()};
  const auto add = [&](const std::optional<TestCase>& test_case) {
    if (test_case) grid.push_back(test_case->request());
  };
  for (const Component component : answered_components) {
    const Location location{0, component};
    const std::string plain = baseline.plain_value(location);
    for (int code = 0; code < 0x80; ++code) {
      const std::string character(1, static_cast<char>(code));
      add(baseline.with(location, plain + character + plain.back()));
      add(pathless.with(location, character));
    }
  }
  return grid;
}

}  // namespace

std::vector<std::pair<Op, Rule>> topics_of(const Greeting& greeting) {
  // Ordered, so that parsing comes first: its faults show in every other op.
  std::set<std::pair<Op, Rule>> topics;
  for (const Op op : greeting.ops) {
    if (op == Op::parse) {
      for (const Rule rule : rules_of(greeting)) topics.emplace(op, rule);
      continue;
    }
    topics.emplace(op, *rule_named(parse_request(greeting, "").rule));
    if (op != Op::convert) topics.emplace(op, *rule_named(parse_request(greeting, "\u00E9").rule));
  }
  return {topics.begin(), topics.end()};
}

std::span<const Request> Suites::of(Op op, Rule rule) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = made_.try_emplace({op, rule});
  if (!is_new) return entry->second;
  std::vector<Request>& requests = entry->second;
  if (op == Op::parse) requests = character_grid({.rule = protocol_name(rule)});
  for (Vector& vector : default_suite(op, rule, size_))
    requests.push_back(std::move(vector.request));
  return requests;
}

FuzzInputs::FuzzInputs(const Greeting& greeting, std::span<const std::string> seeds,
                       std::uint64_t seed)
    : greeting_(greeting), seeds_(seeds), random_(seed) {
  for (const auto& [op, rule] : topics_of(greeting)) {
    const std::size_t turns =
        op == Op::parse ? std::max<std::size_t>(greeting.ops.size() - 1, 1) : 1;
    turns_.insert(turns_.end(), turns, streams_.size());
    streams_.push_back({RandomVectors(op, rule, {.seed = seed}), Mutator(rule)});
  }
}

Request FuzzInputs::mutated(Request request, const Mutator& mutator) {
  if (!seeds_.empty() && random_() % 2 == 0) request.input = seeds_[random_() % seeds_.size()];
  mutator.mutate(request.input, random_());
  return request;
}

Batch FuzzInputs::next_batch(std::size_t size) {
  Stream& stream = streams_[turns_[batches_++ % turns_.size()]];
  Batch batch;
  batch.requests.reserve(size);
  batch.expected.reserve(size);
  for (std::size_t i = 0; i < size; ++i) {
    const Vector& vector = stream.vectors.next();
    if (!supports(greeting_, vector.request)) continue;
    if (vector.request.op == Op::parse && i % 4 == 0) {
      batch.add(mutated(vector.request, stream.mutator));
    } else {
      batch.requests.push_back(vector.request);
      batch.expected.push_back(vector.expect);
    }
  }
  return batch;
}

}  // namespace urigram::testing

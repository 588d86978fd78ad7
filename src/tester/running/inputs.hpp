#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <random>
#include <span>
#include <string>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>
#include <utility>
#include <vector>

#include "tester/triage/triage.hpp"

namespace urigram::testing {

/// Each op that the greeting declares, with each rule that gives it other inputs.
std::vector<std::pair<Op, Rule>> topics_of(const Greeting& greeting);

/// The default suites, each made once for all the parsers of a run.
class Suites {
 public:
  explicit Suites(SuiteSize size = SuiteSize::full) : size_(size) {}

  std::span<const Request> of(Op op, Rule rule);

 private:
  SuiteSize size_;
  std::mutex mutex_;
  std::map<std::pair<Op, Rule>, std::vector<Request>> made_;
};

/// Inputs without end: random vectors, and mutations of those and of the user's own.
class FuzzInputs {
 public:
  FuzzInputs(const Greeting& greeting, std::span<const std::string> seeds, std::uint64_t seed);

  Batch next_batch(std::size_t size);

 private:
  struct Stream {
    RandomVectors vectors;
    Mutator mutator;
  };

  Request mutated(Request request, const Mutator& mutator);

  const Greeting& greeting_;
  std::span<const std::string> seeds_;
  std::vector<Stream> streams_;
  /// Indices into `streams_`, in which parsing has as many turns as the other ops together.
  std::vector<std::size_t> turns_;
  std::size_t batches_ = 0;
  std::mt19937_64 random_;
};

}  // namespace urigram::testing

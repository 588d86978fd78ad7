#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "vectors/model/identity.hpp"
#include "vectors/model/model.hpp"

namespace urigram::vectors {

/// Gathers a suite: drops repeats, and gives each request its id and its expected answer.
class Collector {
 public:
  /// Thrown past either limit.
  struct TooLarge {};
  static constexpr std::size_t max_vectors = 250'000;
  static constexpr std::size_t max_bytes = std::size_t{64} << 20U;

  explicit Collector(const Model& model) : model_(model) {}

  const Model& model() const { return model_; }

  /// A vector is large, and costly to move when the suite grows.
  void reserve(std::size_t count) { vectors_.reserve(count); }

  /// Adds a request to parse.
  void add(std::string input, RuleId exercised, std::string_view why);
  /// Adds a request for another operation.
  void add(testing::Request request, std::string_view why);

  /// Notes what the suite lacks, in words that can follow "leaves out".
  void leave_out(std::string what) { left_out_.push_back(std::move(what)); }
  /// For when `TooLarge` has been thrown.
  void leave_out_the_rest() {
    leave_out("whatever would go past " + std::to_string(max_vectors) + " vectors or " +
              std::to_string(max_bytes >> 20U) + " MiB");
  }
  const std::vector<std::string>& left_out() const { return left_out_; }

  std::vector<testing::Vector> finish() && { return std::move(vectors_); }

 private:
  testing::Vector* add_if_new(testing::Request request, Topic topic, std::string_view why);

  const Model& model_;
  std::vector<testing::Vector> vectors_;
  boost::unordered_flat_set<std::uint64_t> hashes_;
  std::size_t bytes_ = 0;
  std::vector<std::string> left_out_;
};

}  // namespace urigram::vectors

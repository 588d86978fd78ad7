#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "tester/triage/specimen.hpp"

namespace urigram::testing {

/// Orders specimens, the simplest first. Every step of shrinking lowers it.
using Complexity = std::tuple<std::size_t, std::size_t, std::size_t, std::string>;
Complexity complexity_of(const Specimen& specimen);

/// Gives, one by one, the specimens that are a step simpler than this one: first with whole
/// components put back to the baseline's, then with simpler values in those that are left.
class Simplifier {
 public:
  /// Whether a step must keep the way in which a component is invalid or unusual.
  enum class Steps : std::uint8_t { cautious, any };

  Simplifier(Specimen specimen, Steps steps);

  const Specimen& specimen() const { return specimen_; }
  std::optional<Specimen> next();

  /// The baseline with each deviation alone, if there are several. Valid until `next` is called.
  std::span<const Specimen> projections() const {
    return std::span(reversions_).first(projection_count_);
  }

 private:
  void add_reversions();
  void add_reading_at_first_sign();
  void add_joint_steps();
  void offer(std::optional<Specimen> candidate);
  std::optional<Specimen> next_value();

  Specimen specimen_;
  Steps steps_;
  Complexity complexity_;
  std::vector<Slot> deviations_;

  std::vector<Specimen> reversions_;
  std::size_t projection_count_ = 0;
  std::size_t reversions_given_ = 0;
  std::size_t slots_begun_ = 0;
  std::vector<std::string> values_;
  std::size_t values_given_ = 0;
};

}  // namespace urigram::testing

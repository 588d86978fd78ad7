#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <urigram/component.hpp>
#include <vector>

#include "tester/triage/test_case.hpp"

namespace urigram::testing {

/// Values to try instead of a component's, the largest change first. None is empty. Each is a small
/// edit or keeps one unusual character, since a larger change could trigger another fault.
std::vector<std::string> simpler_values(std::string_view value, Component component, char filler);

/// A sort key: of two values of one size, the simpler has the lesser key.
std::string simplicity_rank(std::string_view value, char filler);

/// Orders test cases, the simplest first. Every step of shrinking lowers it.
using Complexity = std::tuple<std::size_t, std::size_t, std::size_t, std::string>;
Complexity complexity_of(const TestCase& test_case);

/// Gives, one by one, the test cases that are a step simpler than this one: first with whole
/// components put back to the baseline's, then with simpler values in those that are left.
class Shrinker {
 public:
  /// Whether a step must keep the way in which a component is invalid or unusual.
  enum class Steps : std::uint8_t { cautious, any };

  Shrinker(TestCase test_case, Steps steps);

  const TestCase& test_case() const { return test_case_; }
  std::optional<TestCase> next();

  /// The baseline with each deviation alone, if there are several. Valid until `next` is called.
  std::span<const TestCase> projections() const {
    return std::span(reversions_).first(projection_count_);
  }

 private:
  void add_reversions();
  void add_reading_at_first_sign();
  void add_joint_steps();
  void offer(std::optional<TestCase> candidate);
  std::optional<TestCase> next_value();

  TestCase test_case_;
  Steps steps_;
  Complexity complexity_;
  std::vector<Location> deviations_;

  std::vector<TestCase> reversions_;
  std::size_t projection_count_ = 0;
  std::size_t reversions_given_ = 0;
  std::size_t locations_begun_ = 0;
  std::vector<std::string> values_;
  std::size_t values_given_ = 0;
};

}  // namespace urigram::testing

#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "tester/triage/cause.hpp"

namespace urigram::testing {

/// Matches the inputs that would repeat a known crash or hang, so that they can be skipped.
///
/// Skipping hides other faults: a crash on `//[` must not skip every IPv6 address. So a pattern
/// starts with every condition that its example meets, such as "the bracket is not closed", and
/// drops one only when an input without it breaks the parser too.
class CrashPattern {
 public:
  /// The more `earlier` breakdowns are like this one, the wider the pattern starts.
  CrashPattern(const Example& example, std::span<const Example> earlier);

  /// `resembles` asks for the cause alone; `matches` asks for the conditions too.
  bool resembles(const TestCase& test_case) const { return best_match(test_case).has_value(); }
  bool matches(const TestCase& test_case) const { return best_match(test_case) == required_; }
  /// Drops the conditions that this input, which resembles the pattern, does not meet.
  void widen_to(const TestCase& test_case) { required_ = *best_match(test_case); }

 private:
  /// One bit for each.
  using Conditions = std::uint32_t;

  std::optional<Conditions> best_match(const TestCase& test_case) const;
  Conditions conditions_of(const TestCase& test_case, Location location) const;
  std::string_view odd_piece() const;
  bool is_address() const;
  bool is_in_reach(Location location, std::string_view value) const;
  bool has_trait(std::string_view value) const;
  bool has_context(const TestCase& test_case) const;

  TestCase minimal_;
  Cause cause_;
  bool in_any_component_ = false;
  bool whole_family_ = false;
  Conditions required_ = 0;
};

}  // namespace urigram::testing

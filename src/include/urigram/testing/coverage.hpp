#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

struct Share {
  std::size_t covered = 0;
  std::size_t total = 0;
};

struct RuleCoverage {
  std::string rule;
  /// The transitions that a valid input takes, and the states in which one ends.
  Share accepting{};
  /// The transitions at which an input is refused, and the states in which one ends too early.
  Share rejecting{};
  /// For each of those that is not covered, a vector that covers it; the valid ones come first.
  std::vector<Vector> missing{};
};

/// Measures how much of a language's rule-labelled automaton some inputs put to the test.
class URIGRAM_API Coverage {
 public:
  /// Fails if the grammar is recursive, or its automaton is too large.
  static Result<Coverage> of(const Language& language);

  Coverage(Coverage&&) noexcept;
  Coverage& operator=(Coverage&&) noexcept;
  ~Coverage();

  /// Returns whether the input is valid.
  bool add(std::string_view input);

  /// In the order of the grammar.
  std::vector<RuleCoverage> by_rule() const;

 private:
  struct Marks;
  explicit Coverage(std::unique_ptr<Marks> marks) noexcept;

  std::unique_ptr<Marks> marks_;
};

}  // namespace urigram::testing

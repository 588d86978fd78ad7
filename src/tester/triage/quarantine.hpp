#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "tester/triage/cause.hpp"
#include "tester/triage/crash_pattern.hpp"

namespace urigram::testing {

/// Stands between the triage and a parser that may break down. A crash costs a restart and a hang a
/// wait, and one fault may be set off by thousands of inputs. So each breakdown is shrunk at once,
/// and inputs like it are passed over from then on.
class Quarantine {
 public:
  explicit Quarantine(Subject& subject) : subject_(subject) {}

  /// One for each request; `nullopt` if it broke the parser or was not asked.
  std::vector<std::optional<Answer>> ask(std::span<const Request> requests);

  const std::vector<Example>& breakdowns() const { return breakdowns_; }
  std::size_t passed_over() const { return passed_over_; }

  /// Whether the parser has stopped for good, or breaks down too often to go on with.
  bool is_closed() const;

 private:
  Example* breakdown_matching(const TestCase& test_case);
  bool resembles_a_crash_pattern(const TestCase& test_case) const;
  bool widen_a_crash_pattern(const TestCase& test_case, Kind kind);
  std::optional<Reply> ask_one(const Request& request, Patience patience);
  std::optional<Answer> investigate(const Request& request, const Reply& reply);
  Example shrink(const Request& request, Reply reply);
  void record_unrepeatable(const Request& request, const Reply& reply);

  Subject& subject_;
  std::vector<Example> breakdowns_;
  /// Each with its index in `breakdowns_`.
  std::vector<std::pair<CrashPattern, std::size_t>> crash_patterns_;
  std::size_t investigations_ = 0;
  std::size_t passed_over_ = 0;
  Patience patience_ = Patience::full;
  bool is_slow_ = false;
  bool has_stopped_ = false;
};

}  // namespace urigram::testing

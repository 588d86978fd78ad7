#pragma once

#include <atomic>
#include <chrono>

namespace urigram::testing {

using Clock = std::chrono::steady_clock;

/// A request to wind up. Work in hand has a moment to finish, so that it still gets reported.
class Interrupt {
 public:
  /// Safe in a signal handler.
  void raise() noexcept {
    Clock::time_point never{};
    since_.compare_exchange_strong(never, Clock::now());
  }

  bool is_raised() const noexcept { return since_.load() != Clock::time_point{}; }
  bool is_overdue() const noexcept {
    return is_raised() && Clock::now() - since_.load() > std::chrono::seconds(1);
  }

 private:
  std::atomic<Clock::time_point> since_{};
};

}  // namespace urigram::testing

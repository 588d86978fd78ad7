#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

namespace urigram::testing {

using Clock = std::chrono::steady_clock;

/// A request to stop. Work in hand has a moment to finish, so that it still gets reported.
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

using Command = std::vector<std::string>;
using Duration = std::chrono::milliseconds;

/// How a program ended, and what it wrote.
struct Completion {
  /// If not, it ran out of time and was killed.
  bool has_exited = false;
  bool succeeded = false;
  /// Such as "exit status 1".
  std::string ending;
  std::string output;
  /// The last 8 KiB of its standard error.
  std::string errors;
};

/// Runs a program with `input` as its standard input. Fails only if it cannot be started.
Result<Completion> run_to_end(const Command& command, std::string_view input = {},
                              Duration limit = std::chrono::minutes(5),
                              const Interrupt& interrupt = Interrupt());

/// A program that is talked to in lines. It runs in a process group of its own, and the whole group
/// ends when this object does.
class Child {
 public:
  enum class Event : std::uint8_t { line, ended, silent, flooded, interrupted };

  static constexpr Duration time_to_exit{200};

  static Result<std::unique_ptr<Child>> start(const Command& command, const Interrupt& interrupt);
  ~Child();

  /// Queues text, which is written while `await_line` waits, so that neither side can block.
  void send(std::string_view text);

  Event await_line(Duration patience);
  /// The line that was awaited, without its ending. It lasts until the next is awaited.
  std::string_view line() const { return line_; }
  bool has_unread_output() const { return unread_ < output_.size(); }

  /// Closes its input once all is sent, gives it time to exit, and ends it.
  Completion finish(Duration patience = time_to_exit);
  /// Ends it now, if it has not ended.
  void stop();

  /// How it ended, such as "exit status 1".
  std::string ending() const;
  /// The end of its standard error.
  std::string error_tail() const;

 private:
  struct Process;

  Child(std::unique_ptr<Process> process, const Interrupt& interrupt);
  bool take_line();
  /// Moves bytes each way, waiting no longer than given. False at the end of its output.
  bool transfer(Duration wait);
  bool exits_within(Duration wait) const;

  std::unique_ptr<Process> process_;
  const Interrupt& interrupt_;
  std::string input_;
  std::size_t unsent_ = 0;
  bool is_finishing_ = false;
  std::string output_;
  std::size_t unread_ = 0;
  std::size_t unsearched_ = 0;
  std::string_view line_;
  std::string errors_;
};

}  // namespace urigram::testing

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tester/judging/subject.hpp"
#include "tester/running/child.hpp"

namespace urigram::testing {

/// A parser behind the adapter protocol, which is restarted whenever it breaks down.
///
/// Requests are pipelined, and followed by a marker whose answer is known, which shows that no line
/// was dropped or added. If anything goes wrong they are sent again one at a time, since an adapter
/// may buffer its answers and lose some with it.
class Adapter : public Subject {
 public:
  /// An error says what to fix.
  static Result<std::unique_ptr<Adapter>> start(Command command, Duration timeout,
                                                const Interrupt& interrupt);
  Adapter(Command command, Duration timeout, const Interrupt& interrupt);
  ~Adapter() override;

  const Greeting& greeting() const override { return greeting_; }
  std::vector<Reply> ask(std::span<const Request> requests, Patience patience) override;

  /// Ends its input, and returns whether it then exits with status 0. Leak checkers report there.
  bool finish();

  /// Why it could not be restarted, or did not finish well.
  const std::string& problem() const { return problem_; }

 private:
  bool launch();
  bool choose_marker();
  bool fail(std::string problem);

  /// These give `nullopt` if the run was interrupted.
  std::optional<Reply> receive(const Request& request, Duration patience);
  std::optional<Reply> exchange(std::span<const Request> requests, Duration patience,
                                std::vector<Reply>& replies);
  Reply break_down(Kind kind, const std::string& what);

  Command command_;
  Duration timeout_;
  const Interrupt& interrupt_;
  std::unique_ptr<Child> child_;
  /// Whether the child has answered yet; its first answer may wait for code to load.
  bool is_warm_ = false;
  Greeting greeting_;
  Request marker_;
  std::string marker_line_;
  Answer marker_answer_;
  std::string problem_;
};

}  // namespace urigram::testing

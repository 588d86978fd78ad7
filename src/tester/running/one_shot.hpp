#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "tester/judging/subject.hpp"
#include "tester/running/child.hpp"

namespace urigram::testing {

/// A validator that is run once for each input, which is its standard input or takes the place of
/// an argument `{}`. Exit status 0 accepts, any other refuses, and a signal is a crash.
class OneShot : public Subject {
 public:
  static constexpr std::string_view placeholder = "{}";

  /// Up to `jobs` runs go on at once.
  OneShot(Command command, Greeting greeting, Duration timeout, std::size_t jobs,
          const Interrupt& interrupt)
      : command_(std::move(command)),
        greeting_(std::move(greeting)),
        timeout_(timeout),
        jobs_(jobs),
        interrupt_(interrupt) {}

  const Greeting& greeting() const override { return greeting_; }
  std::vector<Reply> ask(std::span<const Request> requests, Patience patience) override;
  bool can_be_given(std::string_view input) const override;

  /// Why it could not be started.
  const std::string& problem() const { return problem_; }

 private:
  bool takes_an_argument() const;
  Result<Reply> run_on(const std::string& input, Duration limit) const;

  Command command_;
  Greeting greeting_;
  Duration timeout_;
  std::size_t jobs_;
  const Interrupt& interrupt_;
  std::string problem_;
};

}  // namespace urigram::testing

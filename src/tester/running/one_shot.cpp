#include "tester/running/one_shot.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <urigram/display.hpp>

#include "tester/running/in_parallel.hpp"

namespace urigram::testing {

bool OneShot::takes_an_argument() const {
  return std::find(command_.begin() + 1, command_.end(), placeholder) != command_.end();
}

bool OneShot::can_be_given(std::string_view input) const {
  // Linux's MAX_ARG_STRLEN.
  constexpr std::size_t longest_argument = std::size_t{128} << 10U;
  return !takes_an_argument() ||
         (input.size() < longest_argument && input.find('\0') == std::string_view::npos);
}

Result<Reply> OneShot::run_on(const std::string& input, Duration limit) const {
  if (!can_be_given(input)) return Reply{{.error = "no argument can hold this input"}};
  Command command = command_;
  std::replace(command.begin() + 1, command.end(), std::string(placeholder), input);
  const Result<Completion> done =
      run_to_end(command, takes_an_argument() ? std::string_view() : input, limit, interrupt_);
  if (!done) return done.error();
  if (done->succeeded) return Reply{{.ok = true}};
  if (!done->has_exited) {
    return Reply{{.error = "no end within " + std::to_string(limit.count()) + " ms"}, Kind::hang};
  }
  // The last line of a stack trace is the one that names the error.
  std::string words = done->errors.substr(0, done->errors.find_last_not_of("\r\n") + 1);
  words.erase(0, words.rfind('\n') + 1);
  const std::string text = done->ending + (words.empty() ? "" : ": ") + words;
  if (!done->ending.starts_with("signal")) return Reply{{.error = text}};
  return Reply{{.error = "ended with " + printable(text)}, Kind::crash};
}

std::vector<Reply> OneShot::ask(std::span<const Request> requests, Patience patience) {
  // Even a brief wait has to cover the program's start.
  const Duration limit = patience == Patience::full ? timeout_ : timeout_ / 2;
  std::vector<std::optional<Result<Reply>>> results(requests.size());
  // No reply is wanted after a breakdown.
  std::atomic<std::size_t> last_wanted = requests.size();
  in_parallel(requests.size(), jobs_, [&](std::size_t i) {
    if (i > last_wanted || interrupt_.is_raised()) return;
    const Result<Reply>& result = results[i].emplace(run_on(requests[i].input, limit));
    if (!result || result->breakdown) last_wanted = i;
  });

  std::vector<Reply> replies;
  for (const std::optional<Result<Reply>>& result : results) {
    if (result && !*result) problem_ = result->error().message();
    if (!result || !*result || ((*result)->breakdown && interrupt_.is_raised())) break;
    if (replies.emplace_back(**result).breakdown) break;
  }
  return replies;
}

}  // namespace urigram::testing

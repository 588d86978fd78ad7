#include "tester/running/adapter.hpp"

#include <algorithm>
#include <sstream>
#include <urigram/display.hpp>
#include <utility>

#include "tester/judging/components.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

constexpr std::string_view greeting_example =
    R"({"protocol":1,"name":"mine","version":"1.0","ops":["parse"],"rules":["uri-reference"]})";

/// Room for a greeting, or for an error with a stack trace.
constexpr std::size_t any_line_size = std::size_t{256} << 10U;

std::string excerpt(std::string_view line) {
  constexpr std::size_t most = 80;
  return "'" + printable(utf8::truncated(line, most)) + (line.size() > most ? "...'" : "'");
}

std::string in_seconds(Duration duration) {
  std::ostringstream text;
  text << std::chrono::duration<double>(duration).count() << " s";
  return text.str();
}

std::string with_error_tail(const std::string& text, const Child& child) {
  const std::string words = child.error_tail();
  return words.empty() ? text : text + "; its standard error ended: " + printable(words);
}

/// A batch's answers are all in memory at once, so each is limited by the size of the right answer.
bool is_too_long(std::string_view line, const Request& request) {
  if (line.size() <= any_line_size) return false;
  std::string ours;
  write_line(request, ours);
  write_line(answer(request), ours);
  return line.size() > any_line_size + 16 * ours.size();
}

/// The answer to `parse` may leave out components, but that to another op is its output.
bool is_complete(const Answer& answer, const Request& request) {
  return !answer.ok || request.op == Op::parse || answer.output != Value{};
}

}  // namespace

Adapter::Adapter(Command command, Duration timeout, const Interrupt& interrupt)
    : command_(std::move(command)), timeout_(timeout), interrupt_(interrupt) {}

Adapter::~Adapter() {
  if (child_) child_->finish();
}

Result<std::unique_ptr<Adapter>> Adapter::start(Command command, Duration timeout,
                                                const Interrupt& interrupt) {
  auto adapter = std::make_unique<Adapter>(std::move(command), timeout, interrupt);
  if (adapter->launch() && adapter->choose_marker()) return adapter;
  return Error(ErrorCode::invalid_argument, 0, Component::none, adapter->problem_);
}

bool Adapter::fail(std::string problem) {
  problem_ = std::move(problem);
  child_.reset();
  return false;
}

bool Adapter::finish() {
  if (!child_) return true;
  const Duration patience = std::max(5 * timeout_, Duration(1000));
  const Completion done = std::exchange(child_, nullptr)->finish(patience);
  if (done.succeeded) return true;
  std::string text =
      done.has_exited ? "ended with " + done.ending + " after its last answer"
                      : "did not exit within " + in_seconds(patience) + " of the end of its input";
  if (!done.errors.empty()) text += "; its standard error ended:";
  for (const std::string_view line : split_at(done.errors, "\r\n")) {
    if (!line.empty()) text += "\n  " + printable(line);
  }
  return fail(text);
}

bool Adapter::launch() {
  Result<std::unique_ptr<Child>> started = Child::start(command_, interrupt_);
  if (!started) return fail(started.error().message());
  child_ = std::move(*started);
  is_warm_ = false;
  const std::string advice =
      "; an adapter first writes and flushes a line like " + std::string(greeting_example);
  const Duration patience = 5 * timeout_;
  const Child::Event event = child_->await_line(patience);
  if (event != Child::Event::line) child_->stop();
  switch (event) {
    case Child::Event::line: break;
    case Child::Event::interrupted: return fail("interrupted before its greeting");
    case Child::Event::flooded: return fail("its first line never ends" + advice);
    case Child::Event::silent:
      return fail(with_error_tail("no greeting within " + in_seconds(patience) + advice, *child_));
    case Child::Event::ended:
      return fail(
          with_error_tail("ended with " + child_->ending() + " and no greeting" + advice, *child_));
  }
  if (child_->line().size() > any_line_size) return fail("its first line is over 256 KiB" + advice);
  Result<Greeting> greeting = read_greeting(child_->line());
  if (!greeting) {
    return fail(excerpt(child_->line()) + " is no greeting: " + greeting.error().message() +
                advice);
  }
  greeting_ = std::move(*greeting);
  if (greeting_.ops.empty()) return fail("its greeting names no op that urigram knows" + advice);

  return true;
}

/// The marker is the request that ends each batch. Two are tried, in case the parser crashes on
/// one.
bool Adapter::choose_marker() {
  const auto& ops = greeting_.ops;
  marker_ = parse_request(greeting_, "");
  const auto& rules = greeting_.rules;
  if (!rules.empty() && std::none_of(rules.begin(), rules.end(), rule_named))
    marker_.rule = rules[0];
  if (std::count(ops.begin(), ops.end(), Op::parse) == 0) {
    marker_ = {.op = ops[0], .base = "http://d/", .component = "query", .to = "uri"};
  }
  std::string seen;
  for (const char* input : {"http://marker/m", "m:m"}) {
    if (!child_ && !launch()) return false;
    marker_.input = input;
    marker_line_.clear();
    write_line(marker_, marker_line_);
    child_->send(marker_line_);
    const std::optional<Reply> reply = receive(marker_, timeout_);
    if (!reply) return fail("interrupted before its first answer");
    marker_answer_ = reply->answer;
    if (!reply->breakdown) return true;
    seen = reply->answer.error;
  }
  marker_line_.pop_back();
  return fail("cannot answer " + marker_line_ + ": " + seen +
              R"(; each request needs one flushed line like {"ok":false} on standard output)");
}

Reply Adapter::break_down(Kind kind, const std::string& what) {
  child_->stop();
  const std::string seen = kind == Kind::crash ? "ended with " + child_->ending() : what;
  Reply reply{{.error = with_error_tail(seen, *child_)}, kind};
  child_.reset();
  return reply;
}

std::optional<Reply> Adapter::receive(const Request& request, Duration patience) {
  if (!std::exchange(is_warm_, true)) patience = timeout_;
  switch (child_->await_line(patience)) {
    case Child::Event::line: break;
    case Child::Event::ended: return break_down(Kind::crash, "");
    case Child::Event::silent:
      return break_down(Kind::hang, "no answer within " + in_seconds(patience));
    case Child::Event::flooded: return break_down(Kind::bad_answer, "wrote a line without end");
    case Child::Event::interrupted: child_.reset(); return std::nullopt;
  }
  const std::string_view line = child_->line();
  const auto refuse = [&](const std::string& cause) {
    return break_down(Kind::bad_answer, "wrote " + excerpt(line) + ": " + cause);
  };
  if (is_too_long(line, request)) {
    return refuse(std::to_string(line.size()) + " bytes are too many for this request");
  }
  Result<Answer> answer = read_answer(line);
  if (!answer) return refuse(answer.error().message());
  if (!is_complete(*answer, request)) return refuse("no \"output\"");
  return Reply{std::move(*answer)};
}

/// Adds the answers to `replies`, and gives the reply to the marker or else the breakdown.
std::optional<Reply> Adapter::exchange(std::span<const Request> requests, Duration patience,
                                       std::vector<Reply>& replies) {
  if (!child_ && (!problem_.empty() || interrupt_.is_overdue() || !launch())) return std::nullopt;
  std::string lines;
  // A new process answers the marker first, so that its start-up does not count against a short
  // wait.
  const bool is_cold = !is_warm_;
  if (is_cold) lines = marker_line_;
  for (const Request& request : requests) write_line(request, lines);
  child_->send(lines += marker_line_);
  if (is_cold) {
    if (std::optional<Reply> first = receive(marker_, patience); !first || first->breakdown)
      return first;
  }
  for (const Request& request : requests) {
    std::optional<Reply> reply = receive(request, patience);
    if (!reply || reply->breakdown) return reply;
    replies.push_back(std::move(*reply));
  }
  std::optional<Reply> last = receive(marker_, patience);
  if (!last || last->breakdown) return last;
  const bool in_step = last->answer.ok == marker_answer_.ok &&
                       last->answer.components == marker_answer_.components &&
                       last->answer.output == marker_answer_.output && !child_->has_unread_output();
  return in_step ? last : break_down(Kind::bad_answer, "wrote more than one line for a request");
}

std::vector<Reply> Adapter::ask(std::span<const Request> requests, Patience patience) {
  const Duration wait = patience == Patience::full ? timeout_ : timeout_ / 8;
  std::vector<Reply> replies;
  if (requests.empty()) return replies;
  replies.reserve(requests.size());
  const std::optional<Reply> outcome = exchange(requests, wait, replies);
  if (!outcome) return {};
  if (!outcome->breakdown) return replies;
  if (requests.size() == 1) return {*outcome};

  const std::size_t suspect = std::min(replies.size(), requests.size() - 1);
  replies.clear();
  for (const Request& request : requests) {
    const std::size_t answered = replies.size();
    // The one that stalled the pipeline has had its full time already.
    const bool has_stalled = outcome->breakdown == Kind::hang && answered == suspect;
    const std::optional<Reply> last =
        exchange({&request, 1}, has_stalled ? timeout_ / 8 : wait, replies);
    if (last && !last->breakdown) continue;
    replies.resize(answered);
    if (last) replies.push_back(*last);
    return replies;
  }
  replies.resize(suspect);
  replies.push_back(*outcome);
  return replies;
}

}  // namespace urigram::testing

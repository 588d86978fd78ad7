#include "tester/running/adapter.hpp"

#include <fstream>
#include <thread>

#include "tester/triage/quarantine.hpp"
#include "tests/support/files.hpp"

namespace urigram::test {
namespace {

using namespace testing;

const Interrupt never;

Result<std::unique_ptr<Adapter>> start_unruly(const std::string& mode, Duration timeout) {
  return Adapter::start({"sh", source_path("tests/tester/unruly_adapter.sh"), mode}, timeout,
                        never);
}

std::vector<Reply> ask_for(Adapter& adapter, const std::vector<std::string>& inputs) {
  std::vector<Request> requests;
  requests.reserve(inputs.size());
  for (const std::string& input : inputs) requests.push_back({.input = input});
  return adapter.ask(requests, Patience::full);
}

bool mentions(const std::string& text, std::string_view piece) {
  return text.find(piece) != std::string::npos;
}

/// No test waits this long unless the machine is stalled.
constexpr Duration ample{60'000};

/// For a test that needs a wait to run out. A busy machine can make any other answer late too, so
/// the timeout grows until `attempt` gives what it should.
template <class Attempt>
std::optional<std::string> with_growing_timeout(Attempt attempt) {
  for (Duration timeout(100); timeout < ample; timeout *= 4) {
    if (std::optional<std::string> outcome = attempt(timeout)) return outcome;
  }
  return std::nullopt;
}

/// What the adapter is reported to have done on `input`, if the inputs around it were answered.
std::optional<std::string> breakdown_on(const std::string& input, Kind kind,
                                        Duration timeout = ample) {
  const auto adapter = start_unruly("", timeout);
  if (!adapter) return std::nullopt;
  std::vector<Reply> replies = ask_for(**adapter, {"a", input, "c"});
  for (Reply& later : ask_for(**adapter, {"d"})) replies.push_back(std::move(later));
  if (replies.size() != 3 || replies[0].answer[Component::path] != Value("a") ||
      replies[1].breakdown != kind || replies[2].answer[Component::path] != Value("d")) {
    return std::nullopt;
  }
  return replies[1].answer.error;
}

std::string breakdown_after_a_wait(const std::string& input, Kind kind) {
  return with_growing_timeout([&](Duration timeout) { return breakdown_on(input, kind, timeout); })
      .value();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(adapter)

BOOST_AUTO_TEST_CASE(a_breakdown_is_pinned_on_its_input_and_survived) {
  const std::string crash = breakdown_on("crash", Kind::crash).value();
  BOOST_TEST((mentions(crash, "signal 9") && mentions(crash, "last words")), crash);
  for (const auto& [input, words] : {std::pair("rubbish", "not \\x1B[1mJSON"),
                                     {"twice", "more than one line"},
                                     {"flood", "wrote 'y'"},
                                     {"endless", "a line without end"},
                                     {"huge", "300021 bytes are too many"}}) {
    BOOST_TEST(mentions(breakdown_on(input, Kind::bad_answer).value_or(""), words), input);
  }
  BOOST_TEST(breakdown_after_a_wait("hang", Kind::hang).starts_with("no answer within"));
  BOOST_TEST(breakdown_after_a_wait("unanswered", Kind::hang).starts_with("no answer within"));
}

BOOST_AUTO_TEST_CASE(a_long_request_may_have_a_long_answer_but_not_an_incomplete_one) {
  const std::unique_ptr<Adapter> adapter = *start_unruly("", ample);
  BOOST_TEST(!ask_for(*adapter, {"huge" + std::string(20'000, 'e')}).at(0).breakdown);
  const Request decode{.op = Op::decode, .input = "a"};
  BOOST_TEST(
      mentions(adapter->ask({&decode, 1}, Patience::full).at(0).answer.error, "no \"output\""));
}

BOOST_AUTO_TEST_CASE(its_children_end_with_it) {
  const std::string seen = breakdown_after_a_wait("orphan", Kind::crash);
  const std::string command = "/proc/" + seen.substr(seen.rfind(' ') + 1) + "/cmdline";
  const auto is_gone = [&] { return std::ifstream(command).peek() == EOF; };
  // A signal takes effect only when its process next runs.
  for (int tries = 0; tries < 6000 && !is_gone(); ++tries)
    std::this_thread::sleep_for(Duration(10));
  BOOST_TEST(is_gone(), seen);
}

BOOST_AUTO_TEST_CASE(neither_full_pipe_blocks) {
  const std::unique_ptr<Adapter> adapter = *start_unruly("", ample);
  std::vector<std::string> inputs(1500, std::string(100, 'a'));
  inputs[700] = "noisy";
  const std::vector<Reply> replies = ask_for(*adapter, inputs);
  BOOST_TEST(replies.size() == inputs.size());
  BOOST_TEST(!replies.back().breakdown);
}

BOOST_AUTO_TEST_CASE(a_crash_that_needs_earlier_inputs_is_reported) {
  const std::unique_ptr<Adapter> adapter = *start_unruly("", ample);
  Quarantine quarantine(*adapter);
  const auto answers = quarantine.ask(std::vector<Request>(6, {.input = "tired"}));
  BOOST_TEST(answers.back().has_value());
  BOOST_TEST(mentions(quarantine.breakdowns().at(0).cause.trait.description, "a run of inputs"));
}

BOOST_AUTO_TEST_CASE(a_broken_adapter_is_told_what_to_fix) {
  const auto problem = [](const std::string& mode, Duration timeout = ample) {
    return start_unruly(mode, timeout).error().message();
  };
  BOOST_TEST(mentions(problem("mute", Duration(20)), "no greeting within 0.1 s"));
  BOOST_TEST(mentions(problem("dying"), "exit status 3"));
  BOOST_TEST(mentions(problem("dying"), "no such module"));
  BOOST_TEST(mentions(problem("chatty"), "'starting up' is no greeting"));
  BOOST_TEST(mentions(problem("endless"), "its first line never ends"));
  BOOST_TEST(mentions(problem("huge"), "its first line is over 256 KiB"));
  const auto unflushed = with_growing_timeout([&](Duration timeout) {
    const std::string text = problem("unflushed", timeout);
    return mentions(text, "no greeting") ? std::nullopt : std::optional(text);
  });
  BOOST_TEST(mentions(unflushed.value(), "needs one flushed line"));
  BOOST_TEST(mentions(Adapter::start({"no-such-adapter"}, Duration(20), never).error().message(),
                      "cannot start no-such-adapter"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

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

/// What the adapter is reported to have done on `input`, which comes amid others.
std::string check_survives(const std::string& input, Kind kind,
                           Duration timeout = Duration(10'000)) {
  BOOST_TEST_INFO_SCOPE(input);
  const std::unique_ptr<Adapter> adapter = *start_unruly("", timeout);
  const std::vector<Reply> replies = ask_for(*adapter, {"a", input, "c"});
  BOOST_TEST_REQUIRE(replies.size() == 2U);
  BOOST_TEST((replies[0].answer[Component::path] == Value("a")));
  BOOST_TEST((replies[1].breakdown == kind));
  BOOST_TEST((ask_for(*adapter, {"d"}).at(0).answer[Component::path] == Value("d")));
  return replies[1].answer.error;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(adapter)

BOOST_AUTO_TEST_CASE(a_breakdown_is_pinned_on_its_input_and_survived) {
  const std::string crash = check_survives("crash", Kind::crash);
  BOOST_TEST((mentions(crash, "signal 9") && mentions(crash, "last words")), crash);
  BOOST_TEST(mentions(check_survives("rubbish", Kind::bad_answer), "not \\x1B[1mJSON"));
  check_survives("twice", Kind::bad_answer);
  check_survives("flood", Kind::bad_answer);
  check_survives("endless", Kind::bad_answer);
  check_survives("hang", Kind::hang, Duration(1000));
  check_survives("unanswered", Kind::hang, Duration(1000));
}

BOOST_AUTO_TEST_CASE(its_children_end_with_it) {
  const std::string seen = check_survives("orphan", Kind::crash, Duration(1000));
  const std::string command = "/proc/" + seen.substr(seen.rfind(' ') + 1) + "/cmdline";
  const auto is_gone = [&] { return std::ifstream(command).peek() == EOF; };
  // A signal takes effect only when its process next runs.
  for (int tries = 0; tries < 1000 && !is_gone(); ++tries)
    std::this_thread::sleep_for(Duration(10));
  BOOST_TEST(is_gone(), seen);
}

BOOST_AUTO_TEST_CASE(neither_full_pipe_blocks) {
  const std::unique_ptr<Adapter> adapter = *start_unruly("", Duration(10'000));
  std::vector<std::string> inputs(1500, std::string(100, 'a'));
  inputs[700] = "noisy";
  const std::vector<Reply> replies = ask_for(*adapter, inputs);
  BOOST_TEST(replies.size() == inputs.size());
  BOOST_TEST(!replies.back().breakdown);
}

BOOST_AUTO_TEST_CASE(a_crash_that_needs_earlier_inputs_is_reported) {
  const std::unique_ptr<Adapter> adapter = *start_unruly("", Duration(10'000));
  Quarantine quarantine(*adapter);
  const auto answers = quarantine.ask(std::vector<Request>(6, {.input = "tired"}));
  BOOST_TEST(answers.back().has_value());
  BOOST_TEST(mentions(quarantine.breakdowns().at(0).cause.trait.mark, "a run of inputs"));
}

BOOST_AUTO_TEST_CASE(a_broken_adapter_is_told_what_to_fix) {
  const auto problem = [](const std::string& mode, int timeout) {
    return start_unruly(mode, Duration(timeout)).error().message();
  };
  BOOST_TEST(mentions(problem("mute", 20), "no greeting within 0.1 s"));
  BOOST_TEST(mentions(problem("dying", 2000), "exit status 3"));
  BOOST_TEST(mentions(problem("dying", 2000), "no such module"));
  BOOST_TEST(mentions(problem("chatty", 2000), "'starting up' is no greeting"));
  BOOST_TEST(mentions(problem("unflushed", 500), "needs one flushed line"));
  BOOST_TEST(mentions(Adapter::start({"no-such-adapter"}, Duration(20), never).error().message(),
                      "cannot start no-such-adapter"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

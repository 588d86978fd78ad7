#include <boost/test/unit_test.hpp>

#include "tester/judging/subject.hpp"

namespace urigram::test {
namespace {

using namespace testing;

std::string verdict_on(const Request& request, const Answer& answer,
                       const std::vector<std::string>& loses = {}) {
  const std::vector<Symptom> symptoms =
      symptoms_of(request, {answer}, *Losses::declared({.loses = loses}));
  if (symptoms.empty()) return "agrees";
  const bool is_harmless = symptoms[0].kind == Kind::representation;
  return std::string(is_harmless ? name_of(symptoms[0].aspect) : name_of(symptoms[0].kind));
}

std::string verdict_on_part(const std::string& input, Component part, Value given,
                            const std::vector<std::string>& loses = {}) {
  const Request request{.input = input};
  Answer answer = expectation(request);
  answer[part] = std::move(given);
  return verdict_on(request, answer, loses);
}

std::string verdict_on_output(Op op, const std::string& input, const std::string& output) {
  return verdict_on({.op = op, .input = input, .base = "s://h/"}, {.ok = true, .output = output});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(judging)

BOOST_AUTO_TEST_CASE(the_same_value_in_another_form_is_representation) {
  BOOST_TEST(verdict_on_part("//A", Component::host, "a") == "case");
  BOOST_TEST(verdict_on_part("%2f", Component::path, "%2F") == "case");
  BOOST_TEST(verdict_on_part("%2541", Component::path, "%41") == "decoding");
  BOOST_TEST(verdict_on_part("a%FF", Component::path, "a\uFFFD") == "decoding");
  BOOST_TEST(verdict_on_part("//[::1]", Component::host, "::1") == "brackets");
  BOOST_TEST(verdict_on_part("//[0::1]", Component::host, "[::1]") == "spelling");
  BOOST_TEST(verdict_on_part("//:080", Component::port, "80") == "spelling");
  BOOST_TEST(verdict_on_part("?", Component::query, nullptr) == "empty");
  BOOST_TEST(verdict_on_part("a", Component::query, {}) == "agrees");
}

BOOST_AUTO_TEST_CASE(another_value_is_wrong) {
  BOOST_TEST(verdict_on_part("//0x7f.1", Component::host, "127.0.0.1") == "different-host");
  BOOST_TEST(verdict_on_part("//a", Component::host, {}) == "different-host");
  BOOST_TEST(verdict_on_part("/A", Component::path, "/a") == "wrong-result");
  BOOST_TEST(verdict_on_part("/:", Component::path, "/%3A") == "wrong-result");
  BOOST_TEST(verdict_on_part("//:0", Component::port, "") == "wrong-result");
}

BOOST_AUTO_TEST_CASE(only_what_is_declared_is_excused) {
  BOOST_TEST(verdict_on_part("//[::A]", Component::host, "::a", {"case", "host:brackets"}) ==
             "agrees");
  BOOST_TEST(verdict_on_part("//[::A]", Component::host, "::a", {"host:brackets", "scheme:case"}) ==
             "case");
  BOOST_TEST(verdict_on_part("//a", Component::host, {}, {"host"}) == "agrees");
  BOOST_TEST(verdict_on_part("//a", Component::host, "b", {"host"}) == "different-host");
  BOOST_TEST(!Losses::declared({.loses = {"host:colour"}}));
}

BOOST_AUTO_TEST_CASE(in_an_output_delimiters_count) {
  BOOST_TEST(verdict_on_output(Op::resolve, "%41", "s://h/A") == "decoding");
  BOOST_TEST(verdict_on_output(Op::resolve, "%2F", "s://h//") == "wrong-result");
  BOOST_TEST(verdict_on_output(Op::resolve, "?", "s://h/") == "wrong-result");
  BOOST_TEST(verdict_on_output(Op::resolve, "t:/.//x", "t://x") == "different-host");
  BOOST_TEST(verdict_on_output(Op::normalize, "s://H", "s://H") == "wrong-result");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

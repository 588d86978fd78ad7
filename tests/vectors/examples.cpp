#include <algorithm>
#include <set>
#include <urigram/testing/random.hpp>

#include "tests/vectors/support.hpp"

using namespace urigram;
using namespace urigram::test;
using namespace urigram::testing;

namespace {

Language clock_times() {
  return language_of(
      "time = hour \":\" minute [ zone ]\nhour = 2DIGIT\nminute = 2DIGIT\n"
      "zone = \"Z\" / ( \"+\" / \"-\" ) hour\n");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(examples)

BOOST_AUTO_TEST_CASE(examples_come_first_then_their_variations_then_the_grammars_suite) {
  const Language language = clock_times();
  const std::vector<std::string> real = {"17:45", "08:30+02", "17:45", "noon"};
  const std::vector<Vector> suite = default_suite(language, real);
  BOOST_TEST(suite.at(1).request.input == "08:30+02");
  BOOST_TEST(suite.at(2).request.input == "noon");
  std::set<std::string> inputs;
  for (const Vector& vector : suite) {
    BOOST_TEST_REQUIRE(vector.expect.ok == language.check(vector.request.input).has_value());
    inputs.insert(vector.request.input);
  }
  BOOST_TEST(inputs.size() == suite.size());
  for (const char* input : {"17:30", "08:30z", "08:30", "17:4", "17:455", "17 45", "18:45"}) {
    BOOST_TEST(inputs.contains(input), input);
  }
  const std::vector<Vector> plain = *default_suite(language);
  for (const Vector& vector : plain) BOOST_TEST_REQUIRE(inputs.contains(vector.request.input));

  const std::vector<Vector> compact = default_suite(language, real, SuiteSize::compact);
  BOOST_TEST(compact.size() <= 500U);
  BOOST_TEST(compact.at(0).request.input == "17:45");
}

BOOST_AUTO_TEST_CASE(a_late_example_with_a_new_rule_is_varied_though_others_are_not) {
  std::vector<std::string> real(1000, "17:45");
  real.emplace_back("08:30+02");
  std::vector<std::string> left_out;
  const std::vector<Vector> suite = example_suite(clock_times(), real, &left_out);
  BOOST_TEST(left_out.size() == 1U);
  BOOST_TEST(std::any_of(suite.begin(), suite.end(),
                         [](const Vector& vector) { return vector.request.input == "08:30z"; }));
}

BOOST_AUTO_TEST_CASE(random_vectors_keep_parts_of_the_examples) {
  RandomVectors random(clock_times(), {.valid = true, .examples = {"17:45"}});
  int alike = 0;
  for (int i = 0; i < 200; ++i) {
    const std::string& input = random.next().request.input;
    alike += input != "17:45" && (input.starts_with("17:") || input.substr(2, 3) == ":45");
  }
  BOOST_TEST(alike > 60);
}

BOOST_AUTO_TEST_SUITE_END()

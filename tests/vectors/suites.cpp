#include <algorithm>
#include <set>
#include <unordered_set>
#include <urigram/testing/coverage.hpp>

#include "tests/vectors/support.hpp"

using namespace urigram;
using namespace urigram::test;
using namespace urigram::testing;

BOOST_AUTO_TEST_SUITE(suites)

BOOST_AUTO_TEST_CASE(the_default_suite_is_bounded_labelled_and_free_of_repeats) {
  std::unordered_set<std::string> inputs;
  std::unordered_set<std::string> ids;
  for (const Vector& vector : reference_suite()) {
    inputs.insert(vector.request.input);
    ids.insert(vector.id);
    if (vector.exercises.empty() || !vector.section.starts_with("RFC 3986 "))
      BOOST_ERROR(vector.id);
  }
  BOOST_TEST(reference_suite().size() <= 50'000U);
  BOOST_TEST(inputs.size() == reference_suite().size());
  BOOST_TEST(ids.size() == reference_suite().size());
  for (const char* input : {"http://1.2.3.4.example/", "http://example.com:4294967296/", "",
                            "http://[fe80::1%25eth0]/", "http://h\\@g", "http://example.com/\n"}) {
    BOOST_TEST(inputs.contains(input), printable(input));
  }
}

// suite.cmake runs it by name, apart from the rest: nearly all its time goes to the plain matcher,
// which takes minutes under the sanitizers.
BOOST_AUTO_TEST_CASE(the_plain_matcher_agrees_with_every_expected_answer,
                     *boost::unit_test::disabled()) {
  for (const Vector& vector : reference_suite())
    check_against_the_oracle(vector, Rule::uri_reference);
}

BOOST_AUTO_TEST_CASE(it_agrees_under_other_rules) {
  for (const Rule rule : {Rule::absolute_uri, Rule::irelative_ref}) {
    const std::vector<Vector> suite = default_suite(Op::parse, rule);
    for (std::size_t i = 0; i < suite.size(); i += 41) check_against_the_oracle(suite[i], rule);
  }
}

BOOST_AUTO_TEST_CASE(the_default_suite_covers_every_transition) {
  Coverage coverage = *Coverage::of(Rule::uri_reference);
  for (const Vector& vector : reference_suite()) coverage.add(vector.request.input);
  const std::vector<RuleCoverage> rules = coverage.by_rule();
  BOOST_TEST(rules.size() > 15U);
  for (const RuleCoverage& rule : rules) BOOST_TEST(rule.missing.empty(), rule.rule);
}

BOOST_AUTO_TEST_CASE(coverage_counts_a_transition_only_in_a_valid_input) {
  Coverage coverage = *Coverage::of(language_of("a = %s\"xy\""));
  coverage.add("x");
  coverage.add("xyz");
  const RuleCoverage before = coverage.by_rule().at(0);
  BOOST_TEST(before.accepting.covered == 0U);
  BOOST_TEST(before.accepting.total == 3U);
  BOOST_TEST(before.rejecting.covered == 2U);
  BOOST_TEST(before.rejecting.total == 9U);
  BOOST_TEST(before.missing.at(0).request.input == "xy");
  for (const Vector& vector : before.missing) coverage.add(vector.request.input);
  BOOST_TEST(coverage.by_rule().at(0).missing.empty());
}

BOOST_AUTO_TEST_CASE(a_compact_suite_has_every_kind_of_short_vector) {
  std::set<std::string> kinds;
  for (const Vector& vector : reference_suite()) kinds.insert(vector.why);
  const auto compact = default_suite(Op::parse, Rule::uri_reference, SuiteSize::compact);
  for (const Vector& vector : compact) kinds.erase(vector.why);
  BOOST_TEST(compact.size() <= 500U);
  BOOST_TEST(kinds.empty());
}

BOOST_AUTO_TEST_CASE(each_operation_has_a_suite_that_survives_a_file) {
  for (const Op op : all_ops) {
    if (op == Op::parse) continue;
    const std::vector<Vector> suite = default_suite(op, Rule::iri_reference);
    BOOST_TEST(suite.size() > 250U, name_of(op));
    for (std::size_t i = 0; i < suite.size(); i += 5) {
      std::string line;
      write_line(suite[i], line);
      if (*read_vector(line) != suite[i] || suite[i].request.op != op) BOOST_ERROR(line);
    }
  }
}

BOOST_AUTO_TEST_CASE(operations_have_the_rfcs_answers) {
  const auto output_for = [](const Request& request) {
    for (const Vector& vector : default_suite(request.op)) {
      if (vector.request == request) return std::get<std::string>(vector.expect.output);
    }
    return std::string("no such vector");
  };
  BOOST_TEST(output_for({.op = Op::resolve, .input = "../../../g", .base = "http://a/b/c/d;p?q"}) ==
             "http://a/g");
  BOOST_TEST(output_for({.op = Op::normalize,
                         .input = "http://h:080",
                         .rule = "uri-reference",
                         .level = "scheme"}) == "http://h/");
  BOOST_TEST(output_for({.op = Op::convert,
                         .input = R"({"sri":{"path":"a:b"}})",
                         .to = "uri",
                         .from = "sri-json"}) == "./a:b");
}

BOOST_AUTO_TEST_SUITE_END()

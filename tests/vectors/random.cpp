#include <algorithm>
#include <map>
#include <set>
#include <urigram/parse.hpp>

#include "fuzz/support/vector_laws.hpp"
#include "tests/vectors/support.hpp"

using namespace urigram;
using namespace urigram::test;
using namespace urigram::testing;

BOOST_AUTO_TEST_SUITE(random_vectors)

BOOST_AUTO_TEST_CASE(the_plain_matcher_agrees_under_every_rule) {
  for (const Rule rule : all_rules) {
    RandomVectors random(rule);
    int valid = 0;
    for (int i = 0; i < 500; ++i) {
      const Vector& vector = random.next();
      check_against_the_oracle(vector, rule);
      valid += vector.expect.ok;
    }
    BOOST_TEST((valid > 250 && valid < 425), valid);
  }
}

BOOST_AUTO_TEST_CASE(deep_rules_come_up_as_often_as_shallow_ones) {
  RandomVectors random(Rule::uri_reference, {.valid = true});
  std::map<std::string, int> counts;
  int ipv6_hosts = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Vector& vector = random.next();
    ++counts[vector.exercises];
    ipv6_hosts += parse(vector.request.input)->host_kind() == HostKind::ipv6;
  }
  BOOST_TEST(counts["h16"] > counts["scheme"] * 3 / 4);
  BOOST_TEST(counts["scheme"] > 200);
  BOOST_TEST(ipv6_hosts > 1500);
}

BOOST_AUTO_TEST_CASE(lengths_spread_up_to_the_limit) {
  for (const std::size_t limit : {0, 5, 40, 3000}) {
    RandomVectors random(Rule::iri_reference, {.max_length = limit});
    std::size_t longest = 0;
    for (int i = 0; i < 500; ++i) longest = std::max(longest, random.next().request.input.size());
    BOOST_TEST(longest <= limit);
    BOOST_TEST(longest >= limit * 3 / 4);
  }
}

BOOST_AUTO_TEST_CASE(each_operation_has_valid_and_invalid_requests) {
  for (const Op op : all_ops) {
    RandomVectors random(op, Rule::iri_reference);
    std::set<bool> verdicts;
    for (int i = 0; i < 500; ++i) verdicts.insert(random.next().expect.ok);
    BOOST_TEST(verdicts.size() == 2U, name_of(op));
  }
}

BOOST_AUTO_TEST_CASE(the_laws_hold_for_odd_grammars) {
  for (const char* abnf : {"a = a a / \"\" / \"(\" a \")\"", "a = \"\"", "a = *OCTET", "a = IRI",
                           "a = 1*( *[ \"x\" ] / %xD800 / %x7F-10000 ) 0<b>",
                           "a = b / \"x\"\nb = b", "a = 4000000000[ \"x\" ]"}) {
    const Language language = language_of(abnf);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      if (const char* law = fuzz::broken_vector_law(language, seed, "x(\xFF:")) {
        BOOST_ERROR(abnf << ": " << law);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_huge_count_of_a_recursive_rule_ends) {
  RandomVectors random(language_of("a = \"(\" 4000000000[ a ] \")\""),
                       {.max_length = 1000, .valid = true});
  for (int i = 0; i < 20; ++i) {
    const std::string& input = random.next().request.input;
    BOOST_TEST(std::count(input.begin(), input.end(), '(') * 2 == std::ssize(input));
  }
}

BOOST_AUTO_TEST_CASE(mutations_are_mostly_valid_and_reach_every_kind_of_host) {
  const Mutator mutator;
  std::set<HostKind> kinds;
  int valid = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    std::string text = "http://example.com/a?b";
    mutator.mutate(text, seed);
    if (const auto view = parse(text)) {
      ++valid;
      kinds.insert(view->host_kind());
    }
  }
  BOOST_TEST((valid > 650 && valid < 950), valid);
  BOOST_TEST(kinds.size() == 5U);
}

BOOST_AUTO_TEST_SUITE_END()

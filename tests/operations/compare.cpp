#include <iomanip>
#include <set>
#include <sstream>
#include <unordered_set>
#include <urigram/compare.hpp>
#include <utility>

#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

template <class Set>
std::size_t distinct_spellings(Set set) {
  static const Reference spellings[] = {valid("http://h/é"), valid("http://h/é"),
                                        valid("HTTP://h/a/../%c3%a9"), valid("http://h:80/é")};
  set.insert(std::begin(spellings), std::end(spellings));
  return set.size();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(comparing)

BOOST_AUTO_TEST_CASE(operators_compare_bytes) {
  const Reference upper = valid("X:a");
  const Reference lower = valid("x:a");
  BOOST_TEST(upper != lower);
  BOOST_TEST(upper < lower.view());
  BOOST_TEST(upper.view() == upper);
}

BOOST_AUTO_TEST_CASE(references_are_keys) {
  BOOST_TEST(distinct_spellings(std::set<View>()) == 3);
  BOOST_TEST(distinct_spellings(std::set<Reference>()) == 3);
  BOOST_TEST(distinct_spellings(std::unordered_set<View>()) == 3);
  BOOST_TEST(distinct_spellings(std::unordered_set<Reference>()) == 3);
  BOOST_TEST(distinct_spellings(std::unordered_set<View, NormalizedHash, NormalizedEqual>()) == 2);
  BOOST_TEST(distinct_spellings(std::set<Reference, NormalizedLess>()) == 2);
  BOOST_TEST(distinct_spellings(std::set<View, NormalizedLess>(NormalizedLess{Level::scheme})) ==
             1);
}

BOOST_AUTO_TEST_CASE(what_normalizing_keeps_apart_differs) {
  for (const Example pair : {Example{"x:/?", "x:/"},
                             {"x:/#", "x:/"},
                             {"x://@h", "x://h"},
                             {"x:a%2Fb", "x:a/b"},
                             {"x:A", "x:a"},
                             {"x:/.//h", "x://h"},
                             {"./a", "a"},
                             {"x:é", "x:e\u0301"}}) {
    BOOST_TEST(!equivalent(valid(pair.input), valid(pair.expected), Level::scheme));
    BOOST_TEST(hash_normalized(valid(pair.input)) != hash_normalized(valid(pair.expected)));
  }
}

BOOST_AUTO_TEST_CASE(every_block_of_a_long_reference_is_hashed) {
  std::set<std::size_t> hashes;
  for (std::size_t at = 0; at < 2000; at += 100) {
    hashes.insert(hash_normalized(valid(std::string(2000, 'a').replace(at, 1, "b"))));
  }
  BOOST_TEST(hashes.size() == 20);
}

BOOST_AUTO_TEST_CASE(references_print_as_written) {
  std::ostringstream stream;
  stream << valid("X:%7e") << std::setw(4) << valid("a");
  BOOST_TEST(stream.str() == "X:%7e   a");
}

BOOST_AUTO_TEST_CASE(every_byte_and_the_size_reach_the_hash) {
  std::unordered_set<std::size_t> hashes;
  std::set<std::size_t> buckets;
  std::size_t count = 0;
  for (const std::size_t size : {1, 15, 16, 17, 31, 32, 33, 511, 512, 513, 1024, 1030}) {
    for (std::size_t at = 0; at < size; ++at, ++count) {
      const std::size_t hash = std::hash<View>()(valid(std::string(size, 'a').replace(at, 1, "b")));
      hashes.insert(hash);
      buckets.insert(hash % 64);
    }
  }
  BOOST_TEST(hashes.size() == count);
  BOOST_TEST(buckets.size() == 64);
}

BOOST_AUTO_TEST_CASE(the_order_of_blocks_reaches_the_hash) {
  // Thue-Morse sequences collide under any polynomial modulo 2^64.
  std::string a(512, 'a');
  std::string b(512, 'b');
  for (int i = 0; i < 11; ++i) b += std::exchange(a, a + b);
  BOOST_TEST(hash_normalized(valid(a)) != hash_normalized(valid(b)));
}

BOOST_AUTO_TEST_SUITE_END()

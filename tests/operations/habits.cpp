// What the standard library has taught a C++ programmer to expect.

#include <set>
#include <system_error>
#include <unordered_set>
#include <urigram/urigram.hpp>

#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

static_assert(parse("a:b")->path() == "b");
static_assert(parse("/a/%62?c=d")->decoded_segments().back() == "b");
static_assert(parse("/a/%62?c=d")->parameters().contains("c"));

BOOST_AUTO_TEST_SUITE(habits)

BOOST_AUTO_TEST_CASE(a_result_reads_like_expected) {
  BOOST_TEST(parse("a").value().str() == "a");
  BOOST_CHECK_THROW(parse("a b").value(), std::invalid_argument);
  BOOST_CHECK_THROW(check("a", Production::port).value(), std::invalid_argument);
  BOOST_TEST(parse("//h")->port_number().value_or(80) == 80);
  BOOST_TEST(Reference::parse("a").value_or(valid("b")) == "a");
  BOOST_TEST(*Reference::parse("%").or_else([](const Error&) { return repair("%"); }) == "%25");

  const auto port_of = [](const char* text) {
    return parse(text).and_then(&View::port_number).transform([](int port) { return port + 1; });
  };
  BOOST_TEST(*port_of("//h:1") == 2);
  BOOST_TEST(name_of(port_of("//h:x").error().code) == "invalid_port");
  BOOST_TEST(name_of(port_of("//h").error().code) == "missing_component");

  const Result<std::string> text = percent_decode("a%20");
  BOOST_TEST(text.and_then([](const std::string& it) { return parse(it); }).error().offset == 1U);
  int calls = 0;
  const Status status = text.transform([&](const std::string&) { ++calls; });
  BOOST_TEST(*status.and_then([] { return Status(); }).transform([&] { return calls; }) == 1);
}

BOOST_AUTO_TEST_CASE(an_error_is_an_error_code) {
  const std::error_code first = parse("/a b").error();
  BOOST_TEST((first && first == ErrorCode::invalid_character));
  BOOST_TEST((first == std::errc::invalid_argument));
  BOOST_TEST(first.message() == "invalid character");
  const std::error_code second = parse("//h:99999")->port_number().error();
  BOOST_TEST((second != first && second == std::errc::result_out_of_range));
  BOOST_TEST(error_category().message(1000) == "unknown error");
}

BOOST_AUTO_TEST_CASE(a_reference_compares_with_a_string) {
  const Reference link = *Reference::parse(std::string("a/b"));
  BOOST_TEST((link == "a/b" && std::string("a/b") == link.view() && link != "a/%62"));
  BOOST_TEST((link < "b" && std::string_view("a") < link));
  BOOST_TEST((std::set<Reference, std::less<>>{link}.contains("a/b")));
}

BOOST_AUTO_TEST_CASE(decoded_text_is_ordered_and_hashed_by_its_bytes) {
  const Reference link = valid("%FF/b/%61/a/ab/" + repeated("c", 600) + "/" + repeated("%63", 600));
  const DecodedSegments segments = link.decoded_segments();
  std::string order;
  for (const Decoded each : std::set(segments.begin(), segments.end())) {
    order += each.str().substr(0, 2) + ' ';
  }
  BOOST_TEST(order == "a ab b cc \xFF ");
  BOOST_TEST((segments.front() > "z" && segments.front() < "\xFF\xFF"));
  BOOST_TEST(std::unordered_set<Decoded>(segments.begin(), segments.end()).size() == 5U);
  BOOST_TEST(hash_decoded(segments.front()) != hash_decoded(segments.back()));
}

BOOST_AUTO_TEST_SUITE_END()

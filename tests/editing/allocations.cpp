#include "tests/support/allocations.hpp"

#include "tests/editing/outcome.hpp"

using namespace urigram;

BOOST_AUTO_TEST_SUITE(allocations, *test::counts_allocations())

constexpr std::string_view sample =
    "http://example.org/a%20long%20first%20segment/b?key=a%20value&k";

BOOST_AUTO_TEST_CASE(reading_ranges_allocates_nothing) {
  const View view = test::view_of(sample);
  bool is_found = false;
  BOOST_TEST(test::allocations_in([&] {
               is_found = view.decoded_segments().contains("a long first segment") &&
                          view.parameters().find("key")->decoded_value() == "a value";
             }) == 0U);
  BOOST_TEST(is_found);
}

BOOST_AUTO_TEST_CASE(editing_a_reused_buffer_allocates_nothing) {
  constexpr std::string_view text = "enough to outgrow what a reference holds inside: é";
  Reference reference;
  reference.reserve(1000);
  bool is_done = false;
  BOOST_TEST(test::allocations_in([&] {
               reference = test::view_of(sample);
               is_done = reference.set_authority("someone@mirror.example.org:8443") &&
                         reference.set_password(text) && reference.append_segment(text) &&
                         reference.set_parameter(text, Content::form(text)) &&
                         reference.set_fragment(Content::international(text)) &&
                         reference.erase_parameters("key") == 1 &&
                         reference.set_segments({text, text}) &&
                         reference.set_parameters({{text, text}, {text, std::nullopt}});
             }) == 0U);
  BOOST_TEST(is_done);
}

BOOST_AUTO_TEST_CASE(a_short_edit_of_a_long_query_allocates_nothing) {
  const std::string filler = "&filler=" + std::string(5000, 'x');
  Reference reference(test::view_of("?first=1" + filler + "&last"));
  reference.reserve(6000);
  bool is_done = false;
  BOOST_TEST(test::allocations_in([&] {
               is_done = reference.set_parameter("first", "22") &&
                         reference.erase_parameters("absent") == 0 &&
                         reference.erase_parameters("last") == 1;
             }) == 0U);
  BOOST_TEST(is_done);
  BOOST_TEST(reference.str() == "?first=22" + filler);
}

BOOST_AUTO_TEST_CASE(a_new_result_allocates_once) {
  const std::string name(200, 'n');
  const std::string secret = "ftp://someone:1@example.org/" + name;
  const std::string broken = "http://example.org/[[[[[[[[[[[[[[[?[[[[[[[[[[#[[[[[" + name;
  const std::string path = "/a folder/and a file" + name;
  const std::string windows_path = R"(C:\a folder\and a file)" + name;
  const std::string file = "file:///a%20folder/and%20a%20file" + name;
  BOOST_TEST(test::allocations_in([&] { (void)mask_password(test::view_of(secret)); }) == 1U);
  BOOST_TEST(test::allocations_in([&] { (void)repair(broken); }) == 1U);
  BOOST_TEST(test::allocations_in([&] { (void)from_file_path(path); }) == 1U);
  BOOST_TEST(test::allocations_in([&] { (void)from_file_path(windows_path); }) == 1U);
  BOOST_TEST(test::allocations_in(
                 [&] { (void)to_file_path(test::view_of(file), PathStyle::posix); }) == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

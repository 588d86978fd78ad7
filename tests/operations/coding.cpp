#include <urigram/generic_conversion.hpp>
#include <urigram/normalize.hpp>
#include <urigram/percent.hpp>
#include <urigram/resolve.hpp>

#include "operations/layout.hpp"
#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(coding)

BOOST_AUTO_TEST_CASE(each_component_keeps_what_it_may_hold) {
  const std::string_view text = "a~&:@/?#[%é ";
  const std::string rest = "%23%5B%25%C3%A9%20";
  BOOST_TEST(percent_encode(text) == "a~%26%3A%40%2F%3F" + rest);
  BOOST_TEST(percent_encode(text, Component::user) == "a~&%3A%40%2F%3F" + rest);
  BOOST_TEST(percent_encode(text, Component::host) == "a~&%3A%40%2F%3F" + rest);
  BOOST_TEST(percent_encode(text, Component::password) == "a~&:%40%2F%3F" + rest);
  BOOST_TEST(percent_encode(text, Component::path) == "a~&:@/%3F" + rest);
  BOOST_TEST(percent_encode(text, Component::query) == "a~&:@/?" + rest);
  BOOST_TEST(percent_encode(text, Component::fragment) == "a~&:@/?" + rest);
}

// The vector kernels read a text in overlapping pieces, and write escapes 16 bytes at a time.
BOOST_AUTO_TEST_CASE(every_place_in_a_text_of_any_size_is_seen) {
  for (std::size_t size = 0; size < 170; ++size) {
    for (std::size_t at = 0; at <= size; ++at) {
      const auto with = [&](const char* piece) { return std::string(size, 'a').insert(at, piece); };
      BOOST_TEST_REQUIRE(percent_encode(with(" é~/")) == with("%20%C3%A9~%2F"));
      const auto normal = [](const std::string& text) { return normalize_uri(valid(text)); };
      BOOST_TEST_REQUIRE(normal("//" + with("Z")).str() == "//" + with("z"));
      BOOST_TEST_REQUIRE(normal(with("é")).str() == with("%C3%A9"));
      BOOST_TEST_REQUIRE(normal(with("%7e")).str() == with("~"));
      BOOST_TEST_REQUIRE(normal("//h/" + with("/./")).str() == "//h/" + with("/"));
      BOOST_TEST_REQUIRE(resolve(valid("x://h/" + with("/./") + "/"), valid("b"))->str() ==
                         "x://h/" + with("/") + "/b");
    }
    BOOST_TEST(percent_encode(std::string(size, '\xFF')) == repeated("%FF", size));
  }
}

// Decoding copies 16 bytes at a time within one buffer, which leaves the stack at about 2 KiB.
BOOST_AUTO_TEST_CASE(an_escape_is_decoded_at_every_place) {
  for (const std::size_t least : {0U, 2000U}) {
    for (std::size_t size = least; size < least + 70; ++size) {
      const std::string text = repeated("abcdefg", size).substr(0, size);
      for (std::size_t at = least; at <= size; ++at) {
        const auto with = [&](const char* piece) { return std::string(text).insert(at, piece); };
        BOOST_TEST_REQUIRE(*percent_decode(with("+%2f")) == with("+/"));
        BOOST_TEST_REQUIRE(*form_decode(with("%2B+")) == with("+ "));
        BOOST_TEST_REQUIRE(percent_decode(with("%41") + "%4").error().offset == size + 3);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_plus_is_a_space_only_in_a_form) {
  BOOST_TEST(*percent_decode("a+b%20c%2b") == "a+b c+");
  BOOST_TEST(*form_decode("a+b%20c%2b") == "a b c+");
  BOOST_TEST(form_encode("a b+c&d=*~") == "a+b%2Bc%26d%3D*%7E");
  BOOST_TEST(form_encode("a b") == "a+b");
}

BOOST_AUTO_TEST_CASE(decoding_happens_once_and_gives_any_byte) {
  BOOST_TEST(*percent_decode("%2541%00%fF") == std::string_view("%41\0\xFF", 5));
  BOOST_TEST(percent_decode(std::string_view())->empty());
}

BOOST_AUTO_TEST_CASE(a_stray_percent_sign_is_named) {
  for (const char* text : {"%41%", "%41%4", "%41%4g", "%41%g4", "%41%%41", "%41%+1"}) {
    BOOST_TEST(percent_decode(text).error().offset == 3);
    BOOST_TEST(name_of(form_decode(text).error().code) == "invalid_escape");
  }
  BOOST_TEST(percent_decode("%\x1B[").error().message().starts_with("'%\\x1B[' is not an escape"));
}

BOOST_AUTO_TEST_CASE(to_a_uri_only_what_is_beyond_ascii_changes) {
  BOOST_TEST(to_generic_uri(valid("X://é@Hé:1/./%7eé?\uE000#𐌀"))->str() ==
             "X://%C3%A9@H%C3%A9:1/./%7e%C3%A9?%EE%80%80#%F0%90%8C%80");
}

BOOST_AUTO_TEST_CASE(to_an_iri_only_what_is_safe_is_decoded) {
  for (const Example example : {
           Example{"X://%c3%a9@H%C3%A9/%7e%f0%90%8c%80", "X://é@Hé/~𐌀"},
           {"%2f%25%20%3c%7f", "%2F%25%20%3C%7F"},
           {"%e9%c3%c3%a9%c3", "%E9%C3é%C3"},
           {"%c0%af%ed%a0%80%f4%90%80%80", "%C0%AF%ED%A0%80%F4%90%80%80"},
           {"%e2%80%ae%c2%a0%ef%bb%bf%c2%85%ef%bf%be", "%E2%80%AE%C2%A0%EF%BB%BF%C2%85%EF%BF%BE"},
           {"%e3%85%a4%f3%a0%80%81%e2%80%8d%ef%b8%8f", "%E3%85%A4%F3%A0%80%81\u200D\uFE0F"},
           {"%ee%80%80?%ee%80%80#%ee%80%80", "%EE%80%80?\uE000#%EE%80%80"},
           {"//%31%2e0.0.1/%31", "//%31%2E0.0.1/1"},
           {"//%31.0.0.256", "//1.0.0.256"},
       }) {
    BOOST_TEST(to_generic_iri(valid(example.input)).str() == example.expected);
  }
}

BOOST_AUTO_TEST_CASE(a_path_is_guarded_only_where_it_would_be_misread) {
  BOOST_TEST(path_guard("//x", true, false) == "/.");
  BOOST_TEST(path_guard("//x", false, true) == "");
  BOOST_TEST(path_guard("a:b", false, false) == "./");
  BOOST_TEST(path_guard("a:b", true, false) == "");
  BOOST_TEST(path_guard("a/b:c", false, false) == "");
}

BOOST_AUTO_TEST_SUITE_END()

#include "international/nfc.hpp"

#include <unicode/normalizer2.h>

#include <array>
#include <boost/test/unit_test.hpp>
#include <random>

#include "text/utf8.hpp"

using namespace urigram;

BOOST_AUTO_TEST_SUITE(nfc)

std::string nfc_by_icu_alone(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string normal;
  return icu::Normalizer2::getNFCInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(text), status)
      .toUTF8String(normal);
}

BOOST_AUTO_TEST_CASE(the_quick_check_agrees_with_icu_before_and_after_it_has_learnt) {
  for (char32_t c = 0x80; c < 0x20000; ++c) {
    if (!utf8::is_scalar_value(c)) continue;
    std::string text = "a";
    utf8::append(text, c);
    const bool expected = nfc_by_icu_alone(text) == text;
    if (is_nfc(text) != expected || is_nfc(text) != expected) BOOST_FAIL(text);
  }
}

BOOST_AUTO_TEST_CASE(chunks_and_long_runs_of_marks_give_what_icu_gives) {
  // The first six have no boundary before them.
  constexpr std::array pieces = {"\u0301", "\u0323", "\u0344", "\u0F73", "\u1161", "\U0001D165",
                                 "\u1100", "\u212B", "e",      "é",      "\u1EA1", "納"};
  std::mt19937 random(15);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    const std::size_t rarity_of_boundaries = 1 + random() % 200;
    for (std::size_t count = random() % 600; count > 0; --count) {
      text += pieces[random() % (random() % rarity_of_boundaries == 0 ? pieces.size() : 6)];
    }
    const std::string expected = nfc_by_icu_alone(text);
    BOOST_TEST_REQUIRE(to_nfc(text) == expected);
    BOOST_TEST_REQUIRE(is_nfc(text) == (text == expected));
    BOOST_TEST_REQUIRE(is_nfc(expected));
  }
}

BOOST_AUTO_TEST_CASE(a_megabyte_of_marks_is_put_in_order) {
  std::string text = "x";
  std::string below;
  std::string above;
  while (text.size() < 1 << 20) {
    text += "\u0301\u0323";
    above += "\u0301";
    below += "\u0323";
  }
  BOOST_TEST(!is_nfc(text));
  BOOST_TEST((to_nfc(text) == "x" + below + above));
}

BOOST_AUTO_TEST_SUITE_END()

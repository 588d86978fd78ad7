// Plain names are converted without ICU's IDNA and spoof checker, and must come out as with them.

#include <unicode/idna.h>
#include <unicode/uspoof.h>

#include <array>
#include <memory>
#include <optional>
#include <random>
#include <urigram/percent.hpp>

#include "syntax/utf8.hpp"
#include "tests/international/outcome.hpp"

using namespace urigram;
using namespace urigram::test;

BOOST_AUTO_TEST_SUITE(icu_agreement)

class Oracle {
 public:
  Oracle() {
    uspoof_setRestrictionLevel(checker_.getAlias(), USPOOF_HIGHLY_RESTRICTIVE);
    uspoof_setChecks(checker_.getAlias(), USPOOF_RESTRICTION_LEVEL, &status_);
  }

  /// `label` comes before a plain one, so that the name is international and no number.
  void expect_agreement(const std::string& label) {
    const std::string name = label + ".ü";
    const Result<Reference> uri = to_uri(iri_view("http://" + percent_encode(label) + ".ü"));
    const std::optional<std::string> ascii = converted(&icu::IDNA::nameToASCII_UTF8, name);
    if ((uri ? uri->host() : std::nullopt) != ascii) BOOST_FAIL("to ASCII: " << name);
    if (!uri) return;
    const std::string a_label = ascii->substr(0, ascii->rfind('.'));
    if (a_label.find('.') == std::string::npos) expect_shown_alike(a_label);
  }

  void expect_shown_alike(const std::string& a_label) {
    const std::string name = a_label + ".xn--tda";
    std::string expected = name;
    if (converted(&icu::IDNA::nameToASCII_UTF8, name) == name) {
      const std::string label = converted(&icu::IDNA::labelToUnicodeUTF8, a_label).value();
      const bool is_mixed =
          uspoof_check2UTF8(checker_.getAlias(), label.c_str(), -1, nullptr, &status_) != 0;
      expected = (is_mixed ? a_label : label) + ".ü";
    }
    if (to_iri(iri_view("http://" + name)).host() != expected) BOOST_FAIL("to Unicode: " << name);
  }

 private:
  std::optional<std::string> converted(auto operation, const std::string& text) {
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    icu::IDNAInfo info;
    (*idna_.*operation)(text, sink, info, status_);
    if (U_FAILURE(status_)) BOOST_FAIL(u_errorName(status_));
    return info.hasErrors() ? std::nullopt : std::optional(result);
  }

  UErrorCode status_ = U_ZERO_ERROR;
  std::unique_ptr<icu::IDNA> idna_{icu::IDNA::createUTS46Instance(
      UIDNA_USE_STD3_RULES | UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ |
          UIDNA_NONTRANSITIONAL_TO_ASCII | UIDNA_NONTRANSITIONAL_TO_UNICODE,
      status_)};
  icu::LocalUSpoofCheckerPointer checker_{uspoof_open(&status_)};
};

std::string character(char32_t code_point) {
  std::string text;
  utf8::append(text, code_point);
  return text;
}

BOOST_FIXTURE_TEST_CASE(on_characters_of_every_kind, Oracle) {
  for (char32_t c = 0x80; c <= 0x10FFFF; c += c < 0x3400 ? 1 : 97) {
    if (!utf8::is_scalar_value(c)) continue;
    expect_agreement(character(c));
    expect_agreement("a" + character(c) + "1");
  }
}

BOOST_FIXTURE_TEST_CASE(on_labels_up_to_the_limits, Oracle) {
  std::mt19937 random(3492);
  constexpr std::array<char32_t, 7> alphabets = {'a', 0xE0, 0x430, 0x915, 0x3042, 0x4E00, 0x20000};
  for (int i = 0; i < 5'000; ++i) {
    const std::array own = {alphabets[random() % alphabets.size()], alphabets[random() % 3]};
    std::string label = "é";
    for (auto size = random() % 66; size > 0; --size) {
      label += random() % 20 == 0 ? "-" : character(own[random() % 8 / 7] + random() % 23);
    }
    expect_agreement(label);
  }
  for (const std::size_t size : {244, 245, 246}) {
    std::string labels(size, 'a');
    labels[63] = labels[127] = labels[191] = '.';
    expect_agreement(labels);
  }
}

BOOST_FIXTURE_TEST_CASE(on_random_punycode, Oracle) {
  std::mt19937 random(3492);
  constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxyz0123456789aa99--";
  for (int i = 0; i < 20'000; ++i) {
    std::string label = "xn--";
    for (auto size = random() % (i % 50 == 0 ? 70 : 12); size > 0; --size)
      label += digits[random() % digits.size()];
    expect_shown_alike(label);
  }
}

BOOST_AUTO_TEST_SUITE_END()

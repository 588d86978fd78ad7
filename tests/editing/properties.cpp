#include <array>
#include <boost/test/unit_test.hpp>
#include <random>

#include "tests/editing/edit_laws.hpp"
#include "tests/editing/server_laws.hpp"
#include "tests/editing/text_laws.hpp"

using namespace urigram;

BOOST_AUTO_TEST_SUITE(properties)

/// A few pieces that are, or could be mistaken for, syntax.
std::string awkward_text(std::mt19937& random, unsigned most_pieces) {
  static constexpr std::array pieces = {"a",     "a",  "b",    "1",   ":",   "/",    "/",     "//",
                                        "?",     "#",  "@",    "&",   "=",   "+",    " ",     ".",
                                        "..",    "%",  "%2F",  "%61", "%2e", "[",    "]",     "::1",
                                        "[::1]", "\\", "\\\\", "c:",  "é",   "\xFF", "\uE000"};
  std::string text;
  for (auto count = random() % (most_pieces + 1); count != 0; --count) {
    text += pieces[random() % pieces.size()];
  }
  return text;
}

BOOST_AUTO_TEST_CASE(edits_read_back) {
  constexpr std::array starts = {"",           "x:a:b", "x://u:p@h:1//a/?a=1&b&a#f",
                                 "a//b:c?",    "//é/é", "mailto:a@b?c=d",
                                 "ftp://u@h/a"};
  constexpr std::size_t scripts = 600;
  constexpr std::size_t edits = 25;
  std::mt19937 random(3986);
  std::size_t done = 0;
  for (std::size_t i = 0; i < scripts; ++i) {
    std::string script = starts[i % starts.size()];
    for (std::size_t j = 0; j < edits; ++j) {
      script +=
          {'\n', static_cast<char>(' ' + random() % 29), static_cast<char>('@' + random() % 64)};
      script += awkward_text(random, 3);
    }
    BOOST_TEST_CHECKPOINT(printable(script));
    done += edit_laws::run_script(script);
  }
  BOOST_TEST(done > scripts * edits / 2);
}

BOOST_AUTO_TEST_CASE(any_text_is_repaired_or_refused) {
  constexpr std::array starts = {"",     "/",           "x://u:p@h", "file://", "file:///",
                                 "\\\\", "file:///c:/", "c:\\",      "x:y://",  "mailto:"};
  constexpr std::size_t texts = 20000;
  std::mt19937 random(8089);
  std::size_t mended = 0;
  for (std::size_t i = 0; i < texts; ++i) {
    const std::string text = starts[i % starts.size()] + awkward_text(random, 7);
    BOOST_TEST_CHECKPOINT(printable(text));
    mended += text_laws::check_text(text);
  }
  BOOST_TEST(mended > texts / 2);
}

BOOST_AUTO_TEST_CASE(no_path_leaves_its_root_and_any_text_is_a_form) {
  constexpr std::array steps = {"/", "/", "/", "/..", "/..", "/.", "/a", "/b", "%2e", "%20", "."};
  constexpr std::size_t texts = 4000;
  std::mt19937 random(9112);
  std::size_t mapped = 0;
  for (std::size_t i = 0; i < texts; ++i) {
    std::string path;
    for (auto count = random() % 8; count != 0; --count) path += steps[random() % steps.size()];
    for (const std::string& text : {path, path + awkward_text(random, i % 8 == 0 ? 90 : 3)}) {
      BOOST_TEST_CHECKPOINT(printable(text));
      server_laws::check_text(text);
    }
    mapped += path_under("/", path).has_value();
  }
  BOOST_TEST(mapped > texts / 3);
}

BOOST_AUTO_TEST_SUITE_END()

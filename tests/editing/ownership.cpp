// A reference holds a short text inside itself and a long one outside. These cross that line.

#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <stdexcept>
#include <string>
#include <urigram/urigram.hpp>
#include <utility>
#include <vector>

#include "tests/support/allocations.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

constexpr std::size_t small_capacity = 127;
constexpr std::size_t sizes[] = {0, 3, 15, 16, 126, 127, 128, 144, 145, 190, 191, 1000};

std::string text_of_size(std::size_t size) {
  std::string text;
  for (std::size_t i = 0; text.size() < size; ++i) text += std::to_string(size + i) + '/';
  return text.substr(0, size);
}

Reference of_size(std::size_t size) { return *Reference::parse(text_of_size(size)); }

void expect(const Reference& reference, const std::string& text) {
  BOOST_TEST(reference.str() == text);
  BOOST_TEST(reference.c_str() == text);
  BOOST_TEST((reference.layout() == parse(text)->layout()));
}

// Another file's initializers may use a global before this file's have run.
constinit Reference global;

}  // namespace

BOOST_AUTO_TEST_SUITE(ownership)

BOOST_AUTO_TEST_CASE(text_moves_as_by_memmove_at_any_size_and_overlap) {
  constexpr std::size_t middle = 170;
  std::vector<char> original(3 * middle);
  std::iota(original.begin(), original.end(), char{0});
  for (std::size_t size = 0; size <= middle; ++size) {
    for (std::size_t to = 0; to <= 2 * middle; ++to) {
      std::vector<char> expected = original;
      std::vector<char> moved = original;
      std::memmove(&expected[to], &expected[middle], size);
      detail::move_text(&moved[to], {&moved[middle], size});
      if (moved != expected) BOOST_FAIL(size << " bytes to " << to);
    }
  }
}

BOOST_AUTO_TEST_CASE(copies_and_moves_between_any_sizes) {
  for (const std::size_t from : sizes) {
    const std::string text = text_of_size(from);
    for (const std::size_t to : sizes) {
      Reference source = of_size(from);
      Reference assigned = of_size(to);
      assigned = source;
      Reference moved = of_size(to);
      moved = std::move(source);
      Reference constructed(std::move(moved));
      const Reference copy(constructed);
      // NOLINTNEXTLINE(bugprone-use-after-move): it is left empty, and can be used again.
      for (Reference* emptied : {&source, &moved}) {
        expect(*emptied, "");
        BOOST_TEST(emptied->set_path(text_of_size(to)).has_value());
        expect(*emptied, text_of_size(to));
      }
      expect(assigned, text);
      expect(constructed, text);
      constructed.clear();
      expect(copy, text);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_global_starts_empty) { expect(global, ""); }

BOOST_AUTO_TEST_CASE(an_impossible_size_is_refused_and_changes_nothing) {
  Reference reference = of_size(200);
  BOOST_CHECK_THROW(reference.reserve(SIZE_MAX), std::length_error);
  expect(reference, text_of_size(200));
}

BOOST_AUTO_TEST_CASE(a_reference_takes_a_view_of_itself) {
  for (const std::size_t size : sizes) {
    const std::string text = text_of_size(size);
    for (std::size_t skipped = 0; skipped <= size; ++skipped) {
      Reference reference = of_size(size);
      reference = *parse(reference.str().substr(skipped));
      expect(reference, text.substr(skipped));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_short_reference_allocates_nothing, *counts_allocations()) {
  const Reference base = *Reference::parse("HTTP://h/");
  for (const std::size_t size : {small_capacity, small_capacity + 1}) {
    const std::string path = text_of_size(size - base.str().size());
    const std::string whole = std::string(base.str()) + path;
    const std::size_t expected = size > small_capacity ? 1 : 0;
    BOOST_TEST(allocations_in([&] { static_cast<void>(Reference::parse(whole)); }) == expected);
    BOOST_TEST(allocations_in([&] { static_cast<void>(resolve(base, *parse(path))); }) == expected);
    BOOST_TEST(allocations_in([&] { normalize(*parse(whole)); }) == expected);
  }
}

BOOST_AUTO_TEST_SUITE_END()

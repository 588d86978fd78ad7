#include <urigram/compare.hpp>
#include <urigram/form.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/percent.hpp>
#include <urigram/resolve.hpp>
#include <vector>

#include "syntax/unchecked.hpp"
#include "tests/operations/model.hpp"
#include "tests/operations/references.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/huge_text.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

/// Normal and not, ASCII and not, and on both sides of what a draft holds on the stack.
std::vector<Reference> costly_references() {
  std::vector<Reference> references;
  for (const char* part : {"a/", "a/./%7e%c3%a9/b/../", "é/"}) {
    for (const std::size_t count : {10, 3000}) {
      references.push_back(valid("http://example.org/" + repeated(part, count)));
    }
  }
  references.push_back(valid("HTTP://[0::1]:080"));
  return references;
}

/// As a scheme of `scheme_end` bytes and a path.
View unparsed(const HugeText& text, std::uint32_t scheme_end) {
  const auto end = static_cast<std::uint32_t>(text.view().size());
  return detail::Unchecked::view(text.view(),
                                 {scheme_end, scheme_end, scheme_end, scheme_end, end, end});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(costs)

BOOST_AUTO_TEST_CASE(a_result_costs_one_allocation_and_a_reused_one_none, *counts_allocations()) {
  const Reference base = valid("http://example.org/b/c");
  const Reference relative = valid("../d");
  const auto check = [](const View& input, auto operation) {
    BOOST_TEST(allocations_in([&] { static_cast<void>(operation(input)); }) <= 1);
    Reference out;
    BOOST_TEST(allocations_in([&] { static_cast<void>(operation(input, out)); }) <= 1);
    BOOST_TEST(allocations_in([&] { static_cast<void>(operation(input, out)); }) == 0);
    for (const std::size_t most : {1, 0}) {
      out = input;
      BOOST_TEST(allocations_in([&] { static_cast<void>(operation(out, out)); }) <= most);
    }
  };
  for (const Reference& input : costly_references()) {
    check(input, [&](View in, auto&... out) { return resolve(base, in, out...); });
    check(input, [&](View in, auto&... out) { return resolve(in, relative, out...); });
    check(input, [&](View in, auto&... out) { return relativize(base, in, out...); });
    check(input, [](View in, auto&... out) { return normalize(in, out..., Level::scheme); });
    check(input, [](View in, auto&... out) { return normalize_iri(in, out...); });
    check(input, [](View in, auto&... out) { return to_generic_uri(in, out...); });
    check(input, [](View in, auto&... out) { return to_generic_iri(in, out...); });
  }
}

BOOST_AUTO_TEST_CASE(comparing_and_hashing_allocate_nothing, *counts_allocations()) {
  for (const Reference& input : costly_references()) {
    const Reference normal = normalize(input, Level::scheme);
    BOOST_TEST(allocations_in([&] {
                 equivalent(input, normal, Level::scheme);
                 compare_normalized(input, normal, Level::scheme);
                 hash_normalized(input, Level::scheme);
               }) == 0);
  }
}

// Any of these would take hours if an operation were quadratic.
BOOST_AUTO_TEST_CASE(a_megabyte_of_dot_segments) {
  const Reference base = valid("x:/");
  for (const std::string& path : {repeated("a/../", 200'000), repeated("a/./", 250'000),
                                  repeated("a/", 200'000) + repeated("../", 199'999),
                                  repeated("a/b/../.c/", 100'000), repeated("../", 333'333)}) {
    const Reference reference = valid(path);
    const Reference absolute = valid("x:/" + path);
    const Reference expected = valid("x:" + model::remove_dot_segments(absolute.path()));
    BOOST_TEST((*resolve(base, reference) == expected));
    BOOST_TEST((*resolve(absolute, valid(".")) == expected));
    BOOST_TEST((normalize(absolute) == expected));
    BOOST_TEST(equivalent(absolute, expected));
    BOOST_TEST(hash_normalized(absolute) == hash_normalized(expected));
    BOOST_TEST(relativize(absolute, absolute)->str().size() == 1);
  }
}

BOOST_AUTO_TEST_CASE(a_result_of_four_gibibytes_is_refused, *needs_address_bits(64)) {
  Reference out = valid("kept");
  const HugeText base("x:aaaaaa", std::size_t{4092} << 20);
  const Status resolved = resolve(unparsed(base, 2), valid("#" + std::string(4 << 20, 'f')), out);
  BOOST_TEST(name_of(resolved.error().code) == "too_long");
  const HugeText iri("é", std::size_t{1368} << 20);
  BOOST_TEST(name_of(to_generic_uri(unparsed(iri, 0), out).error().code) == "too_long");
  BOOST_TEST(out.str() == "kept");
}

// Each of these needs just over 4 GiB, which 32 bits would take for a few bytes.
BOOST_AUTO_TEST_CASE(a_size_does_not_wrap_around, *needs_address_bits(32)) {
  BOOST_CHECK_THROW(FormData(HugeText("a&", std::size_t{512} << 20).view()), std::bad_alloc);
  const HugeText iri("é", std::size_t{1368} << 20);
  BOOST_CHECK_THROW((void)percent_encode(iri.view()), std::length_error);
  BOOST_CHECK_THROW((void)to_generic_uri(unparsed(iri, 0)), std::length_error);
}

BOOST_AUTO_TEST_SUITE_END()

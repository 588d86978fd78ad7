// The parser against the plain matcher, which walks the grammar.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <set>
#include <string>
#include <urigram/display.hpp>
#include <vector>

#include "compiler/analysis/values.hpp"
#include "compiler/standard.hpp"
#include "fuzz/support/parse_laws.hpp"
#include "generated/reference_table.hpp"
#include "tests/oracle/match_reference.hpp"
#include "tests/oracle/plain_matcher.hpp"
#include "tests/support/files.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

/// Returns whether something valid starts with `text`.
bool compare_with_oracle(const std::string& text, Rule rule, Bidi bidi = Bidi::refuse) {
  const oracle::Verdict verdict = oracle::match_reference(text, rule, bidi);
  if (!fuzz::agrees_with(verdict, text, rule, bidi)) {
    BOOST_FAIL("the oracle differs on " << name_of(rule) << " " << printable(text));
  }
  return verdict.offset == text.size();
}

std::string one_byte_per_class() {
  std::string bytes;
  std::set<std::size_t> classes;
  for (int byte = 0; byte < 256; ++byte) {
    if (classes.insert(reference_table::table.byte_classes[byte]).second)
      bytes += static_cast<char>(byte);
  }
  return bytes;
}

// Whatever follows a refused prefix is refused at the same place, so those are not extended.
template <class Compare>
std::size_t each_extension(const std::string& text, const std::string& bytes, int more,
                           const Compare& compare) {
  std::size_t count = 1;
  if (!compare(text) || more == 0) return count;
  for (const char byte : bytes) count += each_extension(text + byte, bytes, more - 1, compare);
  return count;
}

struct Slot {
  const char* before;
  const char* after;
  const char* rule;
};
constexpr Slot slots[] = {{"s", "s:", "scheme"},       {"s://u", "@h", "iuserinfo"},
                          {"s://h", "/", "ireg-name"}, {"s://@h:", "/", "port"},
                          {"s:/", "z", "isegment"},    {"s:?", "z", "iquery"},
                          {"s:#", "z", "ifragment"}};

std::string with_character(const Slot& slot, char32_t code_point) {
  std::string text = slot.before;
  utf8::append(text, code_point);
  return text += slot.after;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(references)

BOOST_AUTO_TEST_CASE(every_short_string) {
  const std::string bytes = one_byte_per_class();
  for (const Rule rule : all_rules) {
    const auto compare = [rule](const std::string& text) {
      return compare_with_oracle(text, rule);
    };
    std::size_t count = each_extension("", bytes, rule == Rule::uri_reference ? 4 : 3, compare);
    for (const char* start : {"s://", "//", "//u@", "s://h:", "//[::1]", "s:/?", "/#"}) {
      count += each_extension(start, bytes, 2, compare);
    }
    BOOST_TEST(count > 2000U);
  }
}

BOOST_AUTO_TEST_CASE(every_shape_of_ip_literal) {
  const auto compare = [](const std::string& text) { return compare_with_oracle(text, Rule::uri); };
  BOOST_TEST(each_extension("s://[", "1:]", 13, compare) > 2000U);
  BOOST_TEST(each_extension("s://[::1.2.", "0256.]", 5, compare) > 200U);
  BOOST_TEST(each_extension("s://[", "vV1.:%]", 5, compare) > 200U);
}

BOOST_AUTO_TEST_CASE(every_production) {
  const Grammar& grammar = standard_grammar(Bidi::refuse);
  const oracle::PlainMatcher matcher(grammar);
  int production = 0;
  for (const char* name :
       {"scheme", "authority", "userinfo", "host", "IPv4address", "IPv6address", "port", "path",
        "query", "fragment", "iauthority", "iuserinfo", "ihost", "ipath", "iquery", "ifragment"}) {
    each_extension("", one_byte_per_class(), 2, [&](const std::string& text) {
      const Match match = *matcher.match(*grammar.find(name), text);
      const Status status = check(text, static_cast<Production>(production));
      if (status ? !match.matched : match.matched || status.error().offset != match.offset) {
        BOOST_FAIL("the oracle differs on " << name << " " << printable(text));
      }
      return match.offset == text.size();
    });
    ++production;
  }
  BOOST_TEST(production == static_cast<int>(Production::ifragment) + 1);
}

BOOST_AUTO_TEST_CASE(every_code_point_in_every_component) {
  const Grammar& grammar = standard_grammar(Bidi::refuse);
  for (const Slot& slot : slots) {
    for (char32_t c = 0; c < 0x80; ++c) compare_with_oracle(with_character(slot, c), Rule::iri);

    // The matcher is too slow for a million. It takes the edges, and the grammar's sets the rest.
    std::vector<bool> allowed(0x110000);
    for (const Range& range :
         values_of(grammar, *grammar.find(slot.rule), grammar.find("pct-encoded"))) {
      std::fill(allowed.begin() + range.first, allowed.begin() + range.last + 1, true);
      for (const char32_t edge :
           {range.first - 1, range.first + 0, range.last + 0, range.last + 1}) {
        compare_with_oracle(with_character(slot, edge), Rule::iri);
        compare_with_oracle(with_character(slot, edge), Rule::iri, Bidi::allow);
      }
    }
    std::size_t wrong = 0;
    for (char32_t c = 0x80; c < allowed.size(); ++c) {
      const std::string text = with_character(slot, c);
      for (const Isa isa : fuzz::available_isas()) {
        wrong += fuzz::parse_on(isa, text, Rule::iri).has_value() == allowed[c] ? 0 : 1;
      }
    }
    BOOST_TEST(wrong == 0U, wrong << " wrong in " << slot.rule);
  }
}

BOOST_AUTO_TEST_CASE(real_identifiers, *test::needs_shared()) {
  for (const char* name : {"web.txt", "long.txt", "rdf.txt", "iri.txt"}) {
    const auto lines = test::read_lines(test::shared_path("corpora/") + name);
    BOOST_TEST(!lines.empty());
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Result<View> view = parse(lines[i], Rule::iri_reference);
      if (view && fuzz::reassembled(*view) != lines[i]) BOOST_FAIL("text is lost in " << lines[i]);
      if (!view || i % 20 == 0) compare_with_oracle(lines[i], Rule::iri_reference);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::compiler

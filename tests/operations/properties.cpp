#include <initializer_list>
#include <random>
#include <vector>

#include "generated/characters.hpp"
#include "tests/operations/laws.hpp"
#include "tests/operations/percent_laws.hpp"
#include "tests/operations/references.hpp"
#include "tests/support/files.hpp"
#include "text/utf8.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

void require_law(bool holds, const char* law) {
  if (!holds) BOOST_FAIL("broken law: " << law);
}

void check_pair(const ViewArgument& a, const ViewArgument& b) {
  BOOST_TEST_CONTEXT(a << " and " << b) { laws::check_operations(a, b, require_law); }
}

/// Makes text from few parts, so that dots cancel and references often share a start.
class Generator {
 public:
  using Choices = std::initializer_list<std::string_view>;

  std::string some(Choices choices, std::size_t most) {
    std::string text;
    for (std::size_t count = random_() % (most + 1); count > 0; --count) text += one(choices);
    return text;
  }

  Reference reference(std::size_t most_path_parts) {
    for (;;) {
      std::string text(one({"", "", "x:", "x:", "http:", "http:", "HTTP:"}));
      text +=
          one({"", "", "", "", "//h", "//h", "//h", "//", "//U%3a%41@H%41%c3%a9É:080",
               "//h:", "//h:80", "//[::0:A]", "//[V1.A]:00", "//%31.2.3.4", "//[::ffff:102:304]"});
      text +=
          some({"/",   "/",   "/", "/",   "a",   "a/", "b/",     ".",   "./",     "../",      "/..",
                "%2e", "%2E", ":", "%2f", "%41", "é",  "%c3%A9", "%C3", "\u00A0", "%EE%80%80"},
               most_path_parts);
      text += one({"", "", "", "?", "?q", "?/./%7e%ee%80%80\uE000"});
      text += one({"", "", "", "#", "#/../%7E%2aé"});
      if (const Result<View> view = parse(text, Rule::iri_reference)) return Reference(*view);
    }
  }

 private:
  std::string_view one(Choices choices) { return choices.begin()[random_() % choices.size()]; }

  std::mt19937 random_{3986};
};

/// Every reference of up to `size` characters from `alphabet`, shortest first, after `start`.
std::vector<Reference> all_references(const std::string& start, std::string_view alphabet,
                                      std::size_t size) {
  std::vector<std::string> texts = {start};
  for (std::size_t i = 0; texts[i].size() < start.size() + size; ++i) {
    for (const char c : alphabet) texts.push_back(texts[i] + c);
  }
  std::vector<Reference> references;
  for (const std::string& text : texts) {
    if (const Result<View> view = parse(text)) references.emplace_back(*view);
  }
  return references;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(laws_hold_for_random_references) {
  Generator generator;
  for (const auto& [count, parts] : {std::pair{5000, 6}, {1000, 60}, {20, 6000}}) {
    for (int i = 0; i < count; ++i) {
      const Reference first = generator.reference(parts);
      check_pair(first, generator.reference(parts));
    }
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_for_every_short_path) {
  const std::vector<Reference> references = all_references("", "a./", 5);
  std::vector<Reference> bases = all_references("x:", "a./", 4);
  for (const Reference& base : all_references("x://h/", "a./", 3)) bases.push_back(base);
  for (const Reference& base : bases) {
    BOOST_TEST_CONTEXT(base) {
      for (const Reference& reference : references) {
        laws::check_resolving(base, reference, require_law);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_wherever_an_oddity_falls_in_a_block) {
  const Reference base = valid("http://h/a/b");
  for (const char* oddity : {"/./", "/../", "/..", "/%2E/", "%7e", "%c3%a9", "é", "\u3000", "A"}) {
    for (std::size_t before = 0; before < 270; before += before < 135 || before > 240 ? 1 : 15) {
      for (const char* start : {"", "x://"}) {
        check_pair(base, valid(start + std::string(before, 'a') + oddity));
        check_pair(base, valid(start + std::string(before, 'a') + oddity + std::string(40, 'b')));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_for_references_that_differ_before_the_path) {
  const auto heads = {"",
                      "x:",
                      "//h",
                      "http:",
                      "http://h",
                      "HTTP://H",
                      "http://%68:80",
                      "http://h:",
                      "http://h.a",
                      "http://h@h",
                      "http://é",
                      "http://%C3%A9",
                      "http://[::1]",
                      "http://[0::2]",
                      "http://[0::1]"};
  for (const std::string tail : {"", "?%7e", "/a/..//b"}) {
    for (const char* a : heads) {
      for (const char* b : heads) check_pair(valid(a + tail), valid(b + tail));
    }
  }
}

BOOST_AUTO_TEST_CASE(an_escape_to_show_is_found_wherever_it_falls_in_a_block) {
  for (std::size_t before = 0; before < 135; ++before) {
    const std::string start = "%20" + std::string(before, 'a');
    BOOST_TEST(to_generic_iri(valid(start + "%C3%A9")).str() == start + "é");
    BOOST_TEST(normalize_iri(valid(start + "%C3%A9")).str() == start + "é");
  }
}

BOOST_AUTO_TEST_CASE(each_spelling_of_each_escape_is_normalized) {
  constexpr std::string_view digits = "0123456789ABCDEFabcdef";
  for (const std::size_t before : {0, 40, 60, 61, 62, 63, 64}) {
    const std::string start = '?' + std::string(before, 'a');
    for (const char high : digits) {
      for (const char low : digits) {
        const std::string escape = {'%', high, low};
        const std::string byte = *percent_decode(escape);
        const std::string normal =
            chars::unreserved.contains(byte[0])
                ? byte
                : std::string{'%', ascii::to_upper(high), ascii::to_upper(low)};
        BOOST_TEST(normalize(valid(start + escape)).str() == start + normal);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(normalizing_escapes_each_unseen_character) {
  for (const auto& range : code_points::unseen.ranges) {
    for (char32_t code_point = range.first; code_point <= range.last; ++code_point) {
      std::string text;
      utf8::append(text, code_point);
      const std::string escaped = percent_encode(text);
      BOOST_TEST(to_generic_iri(valid(escaped)).str() == escaped);
      // Some, such as U+FFF0, are in no IRI.
      const Result<View> iri = parse(text, Rule::iri_reference, Bidi::allow);
      if (iri) BOOST_TEST(normalize(*iri).str() == escaped);
    }
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_however_far_a_reference_climbs) {
  for (std::size_t size = 0; size < 140; ++size) {
    const std::string name(size, 'a');
    for (const std::string& path : {"/b/" + name + "/c", "/b/c/" + name, repeated("/b", size),
                                    "/" + name + "/../c/d", "/b/../" + name}) {
      for (const std::size_t parents : {std::size_t{0}, std::size_t{2}, size / 4}) {
        const Reference reference =
            valid(repeated("./", size % 2) + repeated("../", parents) + "d");
        BOOST_TEST_CONTEXT(path << " and " << reference) {
          laws::check_resolving(valid("x://h" + path), reference, require_law);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_for_real_references, *needs_shared()) {
  for (const std::string& line : read_lines(shared_path("corpora/resolve.tsv"))) {
    const std::string_view pair = line;
    const Result<View> base = parse(pair.substr(0, pair.find('\t')), Rule::iri);
    const Result<View> reference = parse(pair.substr(pair.find('\t') + 1), Rule::iri_reference);
    if (base && reference) check_pair(*base, *reference);
  }
}

BOOST_AUTO_TEST_CASE(laws_hold_for_percent_coding) {
  Generator generator;
  for (int i = 0; i < 2000; ++i) {
    const std::string text = generator.some(
        {"a", "abcdefgh", "%", "%4", "%41", " ",      "+",      "/",    "?",    "#",      ":",
         "@", "[",        "é", "語", "𐌀",   "\uE000", "\u200E", "\xC3", "\xFF", {"\0", 1}},
        i % 100);
    BOOST_TEST_CONTEXT(percent_encode(text)) { laws::check_percent_coding(text, require_law); }
  }
}

BOOST_AUTO_TEST_SUITE_END()

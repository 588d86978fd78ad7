// Every kernel against the automaton, with the text against a page that cannot be read.

#include <algorithm>
#include <array>
#include <bit>
#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/display.hpp>

#include "fuzz/support/parse_laws.hpp"
#include "generated/characters.hpp"
#include "operations/quick_check.hpp"
#include "simd/search.hpp"
#include "tests/oracle/guarded_page.hpp"

namespace urigram {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_length = 200;

constexpr std::string_view kinds[] = {"g",
                                      "7",
                                      "+",
                                      "~",
                                      ":",
                                      "/",
                                      "?",
                                      "#",
                                      "@",
                                      "[",
                                      "]",
                                      "%",
                                      " ",
                                      "\0"sv,
                                      "\x7F",
                                      "%4a",
                                      "%4",
                                      "//",
                                      "@[::1]/",
                                      "\x80",
                                      "\xC3",
                                      "\xE4\xBE",
                                      "\xFF",
                                      "é",
                                      "例",
                                      "\xC2\x9F",
                                      "\xE0\x80\x80",
                                      "\xED\xA0\x80",
                                      "–",
                                      "\xE2\x80\x8E",
                                      "\uE000",
                                      "\U0001F600",
                                      "\xF0\x9F\x98",
                                      "\U0001FFFE"};

// The filler lies in a scheme or first segment, a host, a path, and a query and fragment.
struct Frame {
  std::string_view start;
  std::string_view filler;
  Rule rule;
};
constexpr Frame frames[] = {{"", "z", Rule::iri_reference},
                            {"s://", "z", Rule::uri_reference},
                            {"s://u@h:1/", "z%41/", Rule::absolute_uri},
                            {"s://[::]/?", "é例z", Rule::iri},
                            {"s://u@[::]:1/", "z", Rule::uri},
                            {"s://h/?#", "z", Rule::uri},
                            {"/#", "z", Rule::irelative_ref}};

std::string filled(const Frame& frame, std::size_t length) {
  std::string text(frame.start);
  while (text.size() + frame.filler.size() <= length) text += frame.filler;
  text.resize(length, 'z');
  return text;
}

struct Comparison : oracle::GuardedPage {
  void compare(std::string_view text, Rule rule) {
    const auto placed = at_either_end(text);
    const Result<View> expected = fuzz::parse_on(Isa::scalar, placed[1], rule);
    accepted += expected ? 1 : 0;
    for (const Isa isa : fuzz::available_isas()) {
      for (const std::string_view copy : placed) {
        if (isa == Isa::scalar || fuzz::same_outcome(fuzz::parse_on(isa, copy, rule), expected))
          continue;
        BOOST_FAIL(name_of(isa) << " differs on " << name_of(rule) << " " << printable(text));
      }
    }
  }

  std::size_t accepted = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(kernels, Comparison)

BOOST_AUTO_TEST_CASE(each_kind_of_byte_at_each_position_and_length) {
  std::string text;
  for (const Frame& frame : frames) {
    for (std::size_t length = 0; length <= max_length; ++length) {
      const std::string plain = filled(frame, length);
      compare(plain, frame.rule);
      for (std::size_t position = 0; position < length; ++position) {
        for (const std::string_view kind : kinds) {
          (text = plain).replace(position, kind.size(), kind.substr(0, length - position));
          compare(text, frame.rule);
        }
      }
    }
  }
  BOOST_TEST(accepted > 500'000U);
}

BOOST_AUTO_TEST_CASE(each_part_of_a_head_at_each_length_and_cut_anywhere) {
  for (const std::string_view head : {"s://u:p@h:1/p?q#f", "s://u@[v1.a]:1?q", "s://[::]#f"}) {
    for (std::size_t stretched = 0; stretched < head.size(); ++stretched) {
      for (std::size_t more = 0; more <= 130; ++more) {
        const std::string text = std::string(head).insert(stretched, more, head[stretched]);
        for (std::size_t cut = 0; cut <= head.size(); ++cut) {
          compare(std::string_view(text).substr(0, text.size() - cut), Rule::uri_reference);
        }
      }
    }
  }
  BOOST_TEST(accepted > 20'000U);
}

BOOST_AUTO_TEST_CASE(each_way_to_put_groups_and_colons_in_brackets) {
  // Any group may be empty, and one has each length in turn.
  for (unsigned empty = 0; empty < 1U << 10U; ++empty) {
    for (std::size_t groups = std::max<std::size_t>(std::bit_width(empty), 1); groups <= 10;
         ++groups) {
      for (const std::string_view usual : {"0", "aBc9"}) {
        for (const std::string_view odd : {"7", "F0", "255", "0db8", "12345", "g", "1.2.3.4"}) {
          std::string text = "s://[";
          for (std::size_t i = 0; i < groups; ++i) {
            if ((empty >> i & 1U) == 0) text += i == (empty + odd.size()) % groups ? odd : usual;
            text += i + 1 < groups ? ":" : "]:1/";
          }
          compare(text, Rule::uri);
        }
      }
    }
  }
  BOOST_TEST(accepted > 300U);
}

BOOST_AUTO_TEST_CASE(each_way_for_a_port_to_go_wrong) {
  for (const std::string_view start : {"s://", "//", "s://u@", "s://%41", "s://é"}) {
    for (const std::size_t size : {0, 1, 25, 54, 55, 56, 57, 58, 59, 60, 61, 130}) {
      for (const std::string_view port : {":", ":8", ":8x", "::", ":8a:1:2"}) {
        for (const std::string_view first : kinds) {
          for (const std::string_view last : {"", "/", "?q", "#", "@h", " @h", "%41/", "[", "é"}) {
            const std::string text =
                std::string(start).append(size, 'h').append(port).append(first).append(last);
            compare(text, Rule::uri_reference);
            compare(text, start == "//" ? Rule::irelative_ref : Rule::absolute_iri);
          }
        }
      }
    }
  }
  BOOST_TEST(accepted > 10'000U);
}

BOOST_AUTO_TEST_CASE(a_filter_passes_its_pairs_and_few_others) {
  const auto unlike_pairs = [](std::size_t count) {
    return PairFilter([count](auto add) {
      for (std::size_t i = 0; i < count; ++i)
        add(static_cast<char>(17 * i), static_cast<char>(~(17 * i)));
    });
  };
  for (const std::size_t count : {8, 16}) {
    const PairFilter filter = unlike_pairs(count);
    std::size_t passed = 0;
    for (unsigned pair = 0; pair <= 0xFFFF; ++pair) {
      passed += filter.passes(static_cast<char>(pair >> 8U), static_cast<char>(pair)) ? 1 : 0;
    }
    // Two unlike pairs in one bucket let all 16 mixtures of their nibbles pass.
    BOOST_TEST(passed == (count == 8 ? 8U : 8U * 16));
    for (const Isa isa : fuzz::available_isas()) {
      activate(isa);
      for (std::size_t length = 1; length <= max_length; ++length) {
        for (std::size_t position = 0; position < length; ++position) {
          std::string text(length + 1, '\x01');
          text[position] = static_cast<char>(17 * (position % count));
          text[position + 1] = static_cast<char>(~text[position]);
          text.pop_back();
          for (const std::string_view copy : at_either_end(text)) {
            const std::size_t found = find_pair(copy, filter, [](std::size_t) { return true; });
            if (found == (position + 1 < length ? position : length)) continue;
            BOOST_FAIL(name_of(isa) << " misses pair " << position << " of " << length);
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_leading_dot_or_a_member_is_found_anywhere) {
  constexpr std::pair<std::string_view, bool> pieces[] = {
      {"/.", true}, {"7", true}, {"z.", false}, {"/z", false}};
  for (const Isa isa : fuzz::available_isas()) {
    activate(isa);
    for (std::size_t length = 2; length <= max_length; ++length) {
      BOOST_TEST(has_leading_dot('.' + std::string(length - 2, 'z')));
      for (std::size_t position = 0; position + 2 <= length; ++position) {
        for (const auto& [piece, expected] : pieces) {
          const std::string text = std::string(length, 'z').replace(position, piece.size(), piece);
          for (const std::string_view copy : at_either_end(text)) {
            if (has_leading_dot_or(chars::digit, copy) == expected) continue;
            BOOST_FAIL(name_of(isa) << " is wrong about " << text);
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(searches_find_a_member_anywhere) {
  const std::pair<CharSet, char> searches[] = {
      {chars::digit, '7'}, {~chars::alpha, '\xE9'}, {~chars::alpha, '\0'}};
  for (const Isa isa : fuzz::available_isas()) {
    activate(isa);
    for (const auto& [set, member] : searches) {
      for (std::size_t length = 0; length <= max_length; ++length) {
        for (std::size_t position = 0; position <= length; ++position) {
          std::string text(length, 'z');
          if (position < length) text[position] = member;
          const bool has_bit = position < std::min<std::size_t>(length, 64);
          for (const std::string_view copy : at_either_end(text)) {
            if (find_first_in(copy, set) == position &&
                members_mask(copy, set) == (has_bit ? std::uint64_t{1} << position : 0)) {
              continue;
            }
            BOOST_FAIL(name_of(isa) << " misses byte " << position << " of " << length);
          }
        }
      }
    }
    BOOST_TEST(members_mask("1a22", chars::digit) == 0b1101U);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

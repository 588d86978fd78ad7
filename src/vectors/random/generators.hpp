#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "vectors/model/graph.hpp"

namespace urigram::vectors {

/// Random numbers that are the same everywhere, which the distributions of <random> are not:
/// SplitMix64 (Steele, Lea and Flood, 2014). Never draw twice among the operands of one
/// expression, since compilers order those differently.
class Prng {
 public:
  explicit Prng(std::uint64_t seed) : state_(mixed(seed)) {}

  /// A permutation of the 64-bit numbers.
  static constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  std::uint64_t draw() { return mixed(state_ += 0x9E3779B97F4A7C15U); }

  /// 0 if `bound` is.
  std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>((draw() >> 32U) * static_cast<std::uint32_t>(bound) >> 32U);
  }
  std::size_t up_to(std::size_t most) { return below(most + 1); }
  bool one_in(std::size_t times) { return below(times) == 0; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  std::uint64_t state_;
};

// Random valid texts. A plain random walk seldom gets to a deep rule, so each text first draws one
// rule, all being equally likely, and a route from there up to the start rule. The walk down then
// keeps to that route, and is free beside and below it.

/// The rule that a text was written for, and the bytes that it matched.
struct Focus {
  RuleId rule = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Replaces `text`. It is no longer than `max_size`, unless the shortest text is.
Focus write_sentence(const Graph& graph, std::size_t max_size, Prng& prng, std::string& text);

/// Makes one small change to `text` near `position`, with no regard for the grammar.
void mutate_at(std::string& text, std::size_t position, std::span<const std::string> dictionary,
               Prng& prng);

/// Shortens `text` to at most `max_size` bytes, between two characters.
void cut_to(std::string& text, std::size_t max_size);

/// A request to expand a template, which with `is_mutated` is nearly valid.
testing::Request random_expansion(bool is_mutated, std::size_t max_size, Prng& prng);

/// Random requests for the operations other than `parse`.
class RandomOperands {
 public:
  RandomOperands(testing::Op op, Rule rule, std::size_t max_size);

  /// With `is_mutated`, the input is nearly valid.
  testing::Request request(bool is_mutated, Prng& prng) const;

 private:
  std::string reference(Rule rule, Prng& prng) const;
  std::string respelled(std::string text, Prng& prng) const;
  void choose_conversion(testing::Request& request, Prng& prng) const;

  testing::Op op_;
  Rule rule_;
  Rule with_scheme_;
  std::size_t max_size_;
  testing::Language everyday_;
};

}  // namespace urigram::vectors

#pragma once

// Regular expressions over bytes, with captures. Alternatives are in order of priority, and a
// repetition prefers to go on.
//
// A null pointer is the expression that matches nothing, and the functions here leave it out. Any
// prefix that an expression can read is therefore the prefix of a match, so an automaton stops at
// the very offset of an error.

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

using ByteSet = std::bitset<256>;

/// The members of a set, as ascending ranges.
std::vector<Range> ranges_of(const ByteSet& bytes);

inline bool has_ascii(const ByteSet& bytes) { return (bytes << 128).any(); }
inline bool has_non_ascii(const ByteSet& bytes) { return (bytes >> 128).any(); }

struct Regex;
using RegexPtr = std::shared_ptr<const Regex>;

struct Regex {
  enum class Kind : std::uint8_t { bytes, sequence, choice, repeat, capture };

  Kind kind = Kind::sequence;
  std::vector<RegexPtr> children{};
  ByteSet bytes{};
  std::uint32_t min = 0;
  std::uint32_t max = 0;
  /// Which of the captured rules the only child is.
  std::size_t capture = 0;
  /// The rule whose body this is, if any.
  const Definition* rule = nullptr;

  bool nullable = false;
  bool has_captures = false;
  /// The number of nodes, with each repetition written out. It stops past `max_compiled_parts`.
  std::size_t size = 1;
};

RegexPtr one_of(const ByteSet& bytes);
RegexPtr sequence_of(std::vector<RegexPtr> parts);
RegexPtr choice_of(const std::vector<RegexPtr>& alternatives);
/// An option may take the empty text. In any other repetition, no turn after `min` does.
RegexPtr repeat_of(const RegexPtr& element, std::uint32_t min, std::uint32_t max);
RegexPtr capture_of(const RegexPtr& body, std::size_t capture);

/// Whether one text can hold several matches of a capture.
bool can_repeat(const Regex& regex, std::size_t capture);

}  // namespace urigram::compiler

#pragma once

// Random valid texts. A plain random walk seldom gets to a deep rule, so each text first draws one
// rule, all being equally likely, and a route from there up to the start rule. The walk down then
// keeps to that route, and is free beside and below it.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "vectors/model/graph.hpp"
#include "vectors/random/dice.hpp"

namespace urigram::vectors {

/// The rule that a text was written for, and the bytes that it matched.
struct Focus {
  RuleId rule = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Replaces `text`. It is no longer than `max_size`, unless the shortest text is.
Focus write_sentence(const Graph& graph, std::size_t max_size, Dice& dice, std::string& text);

}  // namespace urigram::vectors

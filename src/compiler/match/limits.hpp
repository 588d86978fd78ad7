#pragma once

// Some grammars take cubic time on some texts, whatever the parser. These limits keep ours linear.

#include <algorithm>
#include <cstddef>

namespace urigram::compiler {

/// Thrown inside the parser when a text is past a limit.
struct TooComplex {};

/// For what the parser has to remember about one text, besides its captures.
inline constexpr std::size_t max_parser_memory = std::size_t{512} << 20U;

/// For an automaton's states. Its tables grow by doubling, so they take up to twice what they hold.
inline constexpr std::size_t max_automaton_memory = max_parser_memory / 2;

/// For the stacks alone, which fill slowly, and would take many seconds to reach those limits.
inline constexpr std::size_t max_stack_memory = max_parser_memory / 8;

/// For the captures of one text. With the tree that a caller makes of them, they fit in a gigabyte.
inline constexpr std::size_t max_captures = 5'000'000;

/// For what it keeps to be quicker with the next text.
inline constexpr std::size_t max_kept_memory = std::size_t{32} << 20U;

/// A token bucket: any stretch of the text may take `burst` steps, and `per_byte` for each of its
/// bytes. An easy start saves nothing up, so a hard part is refused as quickly in a long text.
class StepBudget {
 public:
  static constexpr std::size_t burst = 30'000'000;
  static constexpr std::size_t per_byte = 2000;

  void advance_to(std::size_t bytes_read) {
    left_ =
        std::min(burst, left_ + per_byte * std::min(bytes_read - bytes_read_, burst / per_byte));
    bytes_read_ = bytes_read;
  }

  void spend(std::size_t steps) {
    if (steps > left_) throw TooComplex{};
    left_ -= steps;
  }

 private:
  std::size_t left_ = burst;
  std::size_t bytes_read_ = 0;
};

}  // namespace urigram::compiler

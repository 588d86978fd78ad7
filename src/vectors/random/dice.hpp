#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace urigram::vectors {

/// Random numbers that are the same everywhere, which the distributions of <random> are not:
/// SplitMix64 (Steele, Lea and Flood, 2014). Never roll twice among the operands of one
/// expression, since compilers order those differently.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(mixed(seed)) {}

  /// A permutation of the 64-bit numbers.
  static constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  std::uint64_t roll() { return mixed(state_ += 0x9E3779B97F4A7C15U); }

  /// 0 if `bound` is.
  std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>((roll() >> 32U) * static_cast<std::uint32_t>(bound) >> 32U);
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

}  // namespace urigram::vectors

#pragma once

// Arithmetic modulo 2^128, for which standard C++ has no type.

#include <urigram/portability.h>

#include <cstdint>

namespace urigram {

struct Uint128 {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  friend constexpr Uint128 operator+(Uint128 a, Uint128 b) noexcept {
    const std::uint64_t sum = a.low + b.low;
    return {sum, a.high + b.high + std::uint64_t{sum < a.low}};
  }
};

constexpr Uint128 full_product(std::uint64_t a, std::uint64_t b) noexcept {
#ifdef URIGRAM_UINT128
  const URIGRAM_UINT128 product = static_cast<URIGRAM_UINT128>(a) * b;
  return {static_cast<std::uint64_t>(product), static_cast<std::uint64_t>(product >> 64U)};
#else
  constexpr std::uint64_t half = UINT32_MAX;
  const std::uint64_t first = (a >> 32U) * (b & half) + ((a & half) * (b & half) >> 32U);
  const std::uint64_t second = (a & half) * (b >> 32U) + (first & half);
  return {a * b, (a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U)};
#endif
}

constexpr Uint128 operator*(Uint128 a, std::uint64_t b) noexcept {
  return full_product(a.low, b) + Uint128{0, a.high * b};
}

}  // namespace urigram

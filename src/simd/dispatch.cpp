#include "simd/dispatch.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string_view>

namespace urigram {
namespace {

Isa best_isa() {
  const char* const setting = std::getenv("URIGRAM_ISA");
  const std::string_view cap = setting != nullptr ? setting : "";
  const auto is_same_letter = [](unsigned char given, char lower) {
    return std::tolower(given) == lower;
  };
  Isa best = Isa::scalar;
  for (const Isa isa : {Isa::scalar, Isa::neon, Isa::avx2, Isa::avx512}) {
    if (is_available(isa)) best = isa;
    if (std::equal(cap.begin(), cap.end(), name_of(isa).begin(), name_of(isa).end(),
                   is_same_letter))
      break;
  }
  return best;
}

}  // namespace

std::atomic<std::size_t> active_isa_index = undecided;

bool is_available(Isa isa) noexcept {
#if defined(URIGRAM_SIMD) && defined(__x86_64__)
  // The features that Highway compiles each target with.
  __builtin_cpu_init();
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (isa == Isa::avx2) return has_avx2;
  if (isa == Isa::avx512) {
    return has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  }
#elif defined(URIGRAM_SIMD) && defined(__AARCH64EL__)
  if (isa == Isa::neon) return true;
#endif
  return isa == Isa::scalar;
}

void activate(Isa isa) noexcept {
  active_isa_index.store(static_cast<std::size_t>(isa), std::memory_order_relaxed);
}

Isa active_isa() noexcept {
  // Threads that race here all decide the same.
  if (active_isa_index.load(std::memory_order_relaxed) == undecided) activate(best_isa());
  return static_cast<Isa>(active_isa_index.load(std::memory_order_relaxed));
}

}  // namespace urigram

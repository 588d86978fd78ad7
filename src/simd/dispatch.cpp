#include "simd/dispatch.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string_view>

namespace urigram {
namespace {

#ifdef URIGRAM_AVX2_KERNELS
namespace x86 {

/// Bits that the instructions CPUID and XGETBV report.
struct Features {
  unsigned leaf_1_ecx = 0;
  unsigned leaf_7_ebx = 0;
  /// The registers that the operating system saves when it switches threads.
  unsigned xcr0 = 0;

  bool has(const Features& wanted) const {
    return (wanted.leaf_1_ecx & ~leaf_1_ecx) == 0 && (wanted.leaf_7_ebx & ~leaf_7_ebx) == 0 &&
           (wanted.xcr0 & ~xcr0) == 0;
  }
};

constexpr unsigned fma = 1U << 12, osxsave = 1U << 27, avx = 1U << 28;
constexpr unsigned bmi1 = 1U << 3, avx2 = 1U << 5, bmi2 = 1U << 8;
constexpr unsigned avx512f = 1U << 16, avx512dq = 1U << 17, avx512bw = 1U << 30,
                   avx512vl = 1U << 31;
constexpr unsigned xmm_and_ymm = 0x06, masks_and_zmm = 0xE0;

// What Highway compiles each target with.
constexpr Features avx2_features = {fma | avx, bmi1 | avx2 | bmi2, xmm_and_ymm};
[[maybe_unused]] constexpr Features avx512_features = {0, avx512f | avx512dq | avx512bw | avx512vl,
                                                       masks_and_zmm};

Features ask_processor() {
  enum Register { eax, ebx, ecx, edx };
  int registers[4] = {};
  Features found;
  URIGRAM_CPUID(registers, 0);
  if (registers[eax] < 7) return found;
  URIGRAM_CPUID(registers, 1);
  found.leaf_1_ecx = static_cast<unsigned>(registers[ecx]);
  URIGRAM_CPUID(registers, 7);
  found.leaf_7_ebx = static_cast<unsigned>(registers[ebx]);
  if ((found.leaf_1_ecx & osxsave) != 0) URIGRAM_XCR0(found.xcr0);
  return found;
}

// In a virtual machine each question takes microseconds.
const Features& processor() {
  static const Features features = ask_processor();
  return features;
}

}  // namespace x86
#endif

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
#ifdef URIGRAM_AVX2_KERNELS
  if (isa == Isa::avx2) return x86::processor().has(x86::avx2_features);
#endif
#ifdef URIGRAM_AVX512_KERNELS
  if (isa == Isa::avx512)
    return is_available(Isa::avx2) && x86::processor().has(x86::avx512_features);
#endif
#ifdef URIGRAM_NEON_KERNELS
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

#pragma once

// Chooses, at run time, among the builds of a function for each instruction set.

#include <array>
#include <atomic>
#include <cstddef>
#include <urigram/isa.hpp>

namespace urigram {

/// Whether this build has kernels for `isa`, and this processor can run them.
bool is_available(Isa isa) noexcept;

/// Makes an available instruction set the active one, for tests and benchmarks.
void activate(Isa isa) noexcept;

/// The active Isa, or `undecided` before the first use.
inline constexpr std::size_t undecided = static_cast<std::size_t>(Isa::avx512) + 1;
extern std::atomic<std::size_t> active_isa_index;

/// A table with a function for each Isa, and one that decides, so that a call is a single jump.
template <auto Scalar, decltype(Scalar) Neon, decltype(Scalar) Avx2, decltype(Scalar) Avx512>
struct Dispatch;

template <class Return, class... Parameters, Return (*Scalar)(Parameters...) noexcept,
          decltype(Scalar) Neon, decltype(Scalar) Avx2, decltype(Scalar) Avx512>
struct Dispatch<Scalar, Neon, Avx2, Avx512> {
  static Return call(Parameters... arguments) noexcept {
    static constexpr std::array table = {Scalar, Neon, Avx2, Avx512, &decide};
    return table[active_isa_index.load(std::memory_order_relaxed)](arguments...);
  }

 private:
  static Return decide(Parameters... arguments) noexcept {
    active_isa();
    return call(arguments...);
  }
};

}  // namespace urigram

/// URIGRAM_KERNEL(declaration) declares a function in the namespace `scalar` and in Highway's
/// namespace for each instruction set. URIGRAM_DISPATCH(name)(arguments) calls the active one.
#define URIGRAM_KERNEL(...) \
  namespace scalar {        \
  __VA_ARGS__;              \
  }                         \
  namespace N_NEON {        \
  __VA_ARGS__;              \
  }                         \
  namespace N_AVX2 {        \
  __VA_ARGS__;              \
  }                         \
  namespace N_AVX3 {        \
  __VA_ARGS__;              \
  }

#if defined(URIGRAM_AVX512_KERNELS)
#define URIGRAM_DISPATCH(name) \
  Dispatch<&scalar::name, &scalar::name, &N_AVX2::name, &N_AVX3::name>::call
#elif defined(URIGRAM_AVX2_KERNELS)
#define URIGRAM_DISPATCH(name) \
  Dispatch<&scalar::name, &scalar::name, &N_AVX2::name, &scalar::name>::call
#elif defined(URIGRAM_NEON_KERNELS)
#define URIGRAM_DISPATCH(name) \
  Dispatch<&scalar::name, &N_NEON::name, &scalar::name, &scalar::name>::call
#else
#define URIGRAM_DISPATCH(name) scalar::name
#endif

#ifndef URIGRAM_PORTABILITY_H
#define URIGRAM_PORTABILITY_H

/* All that urigram asks of a particular compiler. The rest is standard C and C++. */

/* MSVC keeps __cplusplus at its value for C++98. */
#if defined(_MSVC_LANG)
#define URIGRAM_CPLUSPLUS _MSVC_LANG
#elif defined(__cplusplus)
#define URIGRAM_CPLUSPLUS __cplusplus
#endif

/* The libraries are built with hidden symbols. URIGRAM_API marks what they export, and
   URIGRAM_C_API the C functions, which also have libraries of their own.

   Only Windows tells a DLL's users from its makers, and CMake defines these names for each. A
   program that defines none can link a static library or a DLL alike, since no data is exported;
   URIGRAM_DLL or URIGRAM_C_DLL saves it a jump in each call. */
#if defined(_WIN32) || defined(__CYGWIN__)
#define URIGRAM_EXPORT __declspec(dllexport)
#if defined(URIGRAM_BUILDING_DLL)
#define URIGRAM_API URIGRAM_EXPORT
#elif defined(URIGRAM_DLL)
#define URIGRAM_API __declspec(dllimport)
#else
#define URIGRAM_API
#endif
#if defined(URIGRAM_BUILDING_C_DLL)
#define URIGRAM_C_API URIGRAM_EXPORT
#elif defined(URIGRAM_C_DLL)
#define URIGRAM_C_API __declspec(dllimport)
#else
#define URIGRAM_C_API URIGRAM_API
#endif
#else
#if defined(__GNUC__)
#define URIGRAM_EXPORT __attribute__((visibility("default")))
#else
#define URIGRAM_EXPORT
#endif
#define URIGRAM_API URIGRAM_EXPORT
#define URIGRAM_C_API URIGRAM_EXPORT
#endif

/* Marks an argument, or `this`, that the result points into, so that a compiler can warn of a
   result that outlives it. */
#if defined(__cplusplus) && defined(__clang__)
#define URIGRAM_LIFETIMEBOUND [[clang::lifetimebound]]
#elif defined(__cplusplus) && defined(_MSC_VER) && _MSC_VER >= 1937
#define URIGRAM_LIFETIMEBOUND [[msvc::lifetimebound]]
#else
#define URIGRAM_LIFETIMEBOUND
#endif

/* Hints for the optimizer, which change no result. URIGRAM_FORGET makes it forget what it knows of
   a variable, and URIGRAM_IS_KNOWN asks whether it knows the value. Neither costs an instruction.
   URIGRAM_KEEP_LOOP stops it from unrolling a short loop that it would otherwise vectorize. */
#if defined(__GNUC__) || defined(__clang__)
#define URIGRAM_ALWAYS_INLINE [[gnu::always_inline]]
#define URIGRAM_NEVER_INLINE [[gnu::noinline]]
#define URIGRAM_INLINE_CALLS [[gnu::flatten]]
#define URIGRAM_COLD [[gnu::cold]]
#define URIGRAM_FORGET(variable) __asm__("" : "+r"(variable))
#define URIGRAM_IS_KNOWN(value) __builtin_constant_p(value)
#define URIGRAM_KEEP_LOOP _Pragma("GCC unroll 1")
#define URIGRAM_UNREACHABLE() __builtin_unreachable()
#else
#if defined(_MSC_VER)
#define URIGRAM_ALWAYS_INLINE [[msvc::forceinline]]
#define URIGRAM_NEVER_INLINE [[msvc::noinline]]
#define URIGRAM_INLINE_CALLS [[msvc::flatten]]
#else
#define URIGRAM_ALWAYS_INLINE
#define URIGRAM_NEVER_INLINE
#define URIGRAM_INLINE_CALLS
#endif
#define URIGRAM_COLD
#define URIGRAM_FORGET(variable) ((void)0)
#define URIGRAM_IS_KNOWN(value) 0
#define URIGRAM_KEEP_LOOP
#define URIGRAM_UNREACHABLE() ((void)0)
#endif

/* An unsigned integer of 128 bits, where there is one. */
#if defined(__SIZEOF_INT128__)
#define URIGRAM_UINT128 __uint128_t
#endif

/* Which vector kernels this processor and compiler get, if the build asks for any, and the x86
   instructions that they need: URIGRAM_CPUID fills four ints with EAX to EDX, URIGRAM_XCR0 reads
   which registers the system saves, and URIGRAM_BROADCAST loads an array of 16 bytes into each
   part of a vector register. */
#if defined(URIGRAM_SIMD)
#if defined(__x86_64__) && !defined(__arm64ec__)
#define URIGRAM_AVX2_KERNELS
#define URIGRAM_AVX512_KERNELS
#define URIGRAM_CPUID(out, leaf)                                           \
  __asm__("cpuid"                                                          \
          : "=a"((out)[0]), "=b"((out)[1]), "=c"((out)[2]), "=d"((out)[3]) \
          : "a"(leaf), "c"(0))
#define URIGRAM_XCR0(out) __asm__ volatile("xgetbv" : "=a"(out) : "c"(0) : "edx")
#define URIGRAM_BROADCAST(out, bytes) __asm__("vbroadcasti128 %1, %0" : "=x"(out) : "m"(bytes))
#define URIGRAM_BROADCAST_512(out, bytes) __asm__("vbroadcasti32x4 %1, %0" : "=v"(out) : "m"(bytes))
#elif defined(_M_X64) && !defined(_M_ARM64EC)
/* Highway does not trust MSVC with AVX-512. */
#include <intrin.h>
#define URIGRAM_AVX2_KERNELS
#define URIGRAM_CPUID(out, leaf) __cpuidex(out, leaf, 0)
#define URIGRAM_XCR0(out) ((out) = (unsigned)_xgetbv(0))
#elif defined(__AARCH64EL__)
#define URIGRAM_NEON_KERNELS
#endif
#endif

#endif

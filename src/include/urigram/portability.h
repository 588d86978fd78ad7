#ifndef URIGRAM_PORTABILITY_H
#define URIGRAM_PORTABILITY_H

/* All that urigram asks of a particular compiler. The rest is standard C and C++. */

/* The libraries are built with hidden symbols; this marks what they export. */
#if defined(__GNUC__)
#define URIGRAM_API __attribute__((visibility("default")))
#else
#define URIGRAM_API
#endif

/* Marks an argument, or `this`, that the result points into, so that a compiler can warn of a
   result that outlives it. */
#if defined(__cplusplus) && defined(__clang__)
#define URIGRAM_LIFETIMEBOUND [[clang::lifetimebound]]
#elif defined(__cplusplus) && defined(_MSC_VER)
#define URIGRAM_LIFETIMEBOUND [[msvc::lifetimebound]]
#else
#define URIGRAM_LIFETIMEBOUND
#endif

/* Hints for the optimizer, which change no result. */
#if defined(__GNUC__) || defined(__clang__)
#define URIGRAM_ALWAYS_INLINE [[gnu::always_inline]]
#define URIGRAM_NEVER_INLINE [[gnu::noinline]]
#define URIGRAM_INLINE_CALLS [[gnu::flatten]]
#define URIGRAM_COLD [[gnu::cold]]
#elif defined(_MSC_VER)
#define URIGRAM_ALWAYS_INLINE [[msvc::forceinline]]
#define URIGRAM_NEVER_INLINE [[msvc::noinline]]
#define URIGRAM_INLINE_CALLS [[msvc::flatten]]
#define URIGRAM_COLD
#else
#define URIGRAM_ALWAYS_INLINE
#define URIGRAM_NEVER_INLINE
#define URIGRAM_INLINE_CALLS
#define URIGRAM_COLD
#endif

#endif

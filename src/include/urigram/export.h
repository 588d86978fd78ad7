#ifndef URIGRAM_EXPORT_H
#define URIGRAM_EXPORT_H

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

#endif

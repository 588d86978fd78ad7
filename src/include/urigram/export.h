#ifndef URIGRAM_EXPORT_H
#define URIGRAM_EXPORT_H

/* The libraries are built with hidden symbols; this marks what they export. */
#if defined(__GNUC__)
#define URIGRAM_API __attribute__((visibility("default")))
#else
#define URIGRAM_API
#endif

#endif

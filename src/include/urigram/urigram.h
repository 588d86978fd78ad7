#ifndef URIGRAM_H
#define URIGRAM_H

/* The C interface, for C99 and for other languages.
 *
 * Text is a pointer and a length in bytes. It is UTF-8, needs no terminator and is never kept.
 * No exception escapes. Any thread may call any function, each with its own buffer and error. */

#include <stddef.h>
#include <urigram/portability.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What every function that can fail returns. */
enum {
  URIGRAM_OK,
  URIGRAM_INVALID_INPUT,
  URIGRAM_INVALID_ARGUMENT, /* A null pointer that is needed, or an unknown constant. */
  URIGRAM_OUT_OF_MEMORY,
  URIGRAM_INTERNAL_ERROR
};

/* The start rules of RFC 3986 and RFC 3987. */
enum {
  URIGRAM_RULE_URI,
  URIGRAM_RULE_URI_REFERENCE,
  URIGRAM_RULE_ABSOLUTE_URI,
  URIGRAM_RULE_RELATIVE_REF,
  URIGRAM_RULE_IRI,
  URIGRAM_RULE_IRI_REFERENCE,
  URIGRAM_RULE_ABSOLUTE_IRI,
  URIGRAM_RULE_IRELATIVE_REF
};

/* How far to normalize: RFC 3986 section 6.2.2, or 6.2.3 too. */
enum { URIGRAM_LEVEL_SYNTAX, URIGRAM_LEVEL_SCHEME };

enum {
  URIGRAM_FORM_DETECT = -1, /* For an input: an SRI if it starts like one, and else an IRI. */
  URIGRAM_FORM_URI,
  URIGRAM_FORM_IRI,
  URIGRAM_FORM_HALF_WAY,
  URIGRAM_FORM_SRI_JSON,
  URIGRAM_FORM_SRI_XML,
  URIGRAM_FORM_PATH
};

/* Flags for urigram_convert, as the options of `urigram convert`. */
enum {
  URIGRAM_CONVERT_GENERIC = 1,
  URIGRAM_CONVERT_NFC = 2,
  URIGRAM_CONVERT_PERCENT_DOUBLED = 4,
  URIGRAM_CONVERT_INDENT = 8,
  URIGRAM_CONVERT_WINDOWS_PATH = 16
};

typedef struct urigram_text {
  const char* data;
  size_t size;
} urigram_text;

/* The components point into the input, as written. One that is absent has null `data`. */
typedef struct urigram_parsed {
  urigram_text scheme, userinfo, host, port, path, query, fragment;
  size_t error_offset; /* If not valid: the length of the longest prefix of some valid input. */
  int valid;
} urigram_parsed;

/* Written only on failure. Every `error` argument may be null, which saves wording the message. */
typedef struct urigram_error {
  size_t offset;     /* In bytes. */
  int input;         /* Of two inputs, 0 for the first and 1 for the second. */
  char code[32];     /* Such as "invalid_escape". */
  char message[512]; /* One line that is safe to print, cut short if need be. */
} urigram_error;

/* A result that the library owns. Start from all zeros, use it for any number of calls, which
 * reuse its memory, and end with urigram_buffer_free. `data` has a terminator, lasts until the
 * next call with this buffer, and may be that call's input. A failure leaves the buffer empty. */
typedef struct urigram_buffer {
  const char* data;
  size_t size;
  struct urigram_storage* storage;
} urigram_buffer;

/* Leaves all zeros. Takes null too. */
URIGRAM_API void urigram_buffer_free(urigram_buffer* buffer);

/* Such as "0.2.0". Never freed. */
URIGRAM_API const char* urigram_version(void);

/* `parsed` may be null, to validate only. */
URIGRAM_API int urigram_parse(const char* text, size_t size, int rule, urigram_parsed* parsed,
                              urigram_error* error);

/* Fills all `count` results, and returns URIGRAM_INVALID_INPUT if any is not valid. */
URIGRAM_API int urigram_parse_batch(const urigram_text* texts, size_t count, int rule,
                                    urigram_parsed* results);

/* These three take URI and IRI references alike. */

URIGRAM_API int urigram_resolve(const char* base, size_t base_size, const char* reference,
                                size_t reference_size, urigram_buffer* out, urigram_error* error);

URIGRAM_API int urigram_normalize(const char* text, size_t size, int level, urigram_buffer* out,
                                  urigram_error* error);

/* Sets `*equivalent` to 1 if the normal forms are equal, and else to 0. */
URIGRAM_API int urigram_equivalent(const char* a, size_t a_size, const char* b, size_t b_size,
                                   int level, int* equivalent, urigram_error* error);

URIGRAM_API int urigram_convert(const char* text, size_t size, int from, int to, int flags,
                                urigram_buffer* out, urigram_error* error);

#ifdef __cplusplus
}
#endif

#endif

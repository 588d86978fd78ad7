#ifndef URIGRAM_TESTS_EXPECT_H
#define URIGRAM_TESTS_EXPECT_H

#include <stdio.h>
#include <string.h>
#include <urigram/urigram.h>

#define TEXT(literal) (literal), sizeof(literal) - 1
#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)

/* These two are for a call with `&out` and `&error`. */
#define GIVES(call, wanted) EXPECT((call) == URIGRAM_OK && holds(wanted))
#define REFUSES(call, name) EXPECT((call) == URIGRAM_INVALID_INPUT && !strcmp(error.code, name))
#define MISUSE(call) EXPECT((call) == URIGRAM_INVALID_ARGUMENT)

static int failures = 0;
static urigram_buffer out;
static urigram_error error;

static inline void expect(int is_true, const char* condition, const char* file, int line) {
  if (is_true) return;
  fprintf(stderr, "%s:%d: failed: %s\n  out: %s\n  last error: %s\n", file, line, condition,
          out.data ? out.data : "", error.message);
  ++failures;
}

static inline int is(urigram_text text, const char* wanted) {
  return text.data && text.size == strlen(wanted) && memcmp(text.data, wanted, text.size) == 0;
}

static inline int holds(const char* wanted) {
  return out.size == strlen(wanted) && strcmp(out.data, wanted) == 0;
}

/* -1 if the call fails. */
static inline int same(const char* a, const char* b, int level) {
  int answer;
  const int status = urigram_equivalent(a, strlen(a), b, strlen(b), level, &answer, NULL);
  return status == URIGRAM_OK ? answer : -1;
}

static inline int finish(void) {
  urigram_buffer_free(&out);
  EXPECT(out.data == NULL && out.storage == NULL);
  printf("urigram %s: %d failures\n", urigram_version(), failures);
  return failures != 0;
}

#endif

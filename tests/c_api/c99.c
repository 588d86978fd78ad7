/* The C interface, as a C99 program sees it. */

#include <stdio.h>
#include <string.h>
#include <urigram/urigram.h>

#define TEXT(literal) (literal), sizeof(literal) - 1
#define EXPECT(condition) expect(condition, #condition, __LINE__)

static int failures = 0;

static void expect(int holds, const char* condition, int line) {
  if (!holds) fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, line, condition);
  failures += !holds;
}

static int is(urigram_text text, const char* wanted) {
  return text.data && text.size == strlen(wanted) && memcmp(text.data, wanted, text.size) == 0;
}

static int holds(const urigram_buffer* buffer, const char* wanted) {
  return buffer->size == strlen(wanted) && strcmp(buffer->data, wanted) == 0;
}

static void parses(void) {
  urigram_parsed parsed;
  urigram_error error;
  EXPECT(urigram_parse(TEXT("x://u@[::1]:/a?"), URIGRAM_RULE_URI, &parsed, NULL) == URIGRAM_OK);
  EXPECT(parsed.valid && is(parsed.scheme, "x") && is(parsed.userinfo, "u"));
  EXPECT(is(parsed.host, "[::1]") && is(parsed.port, "") && is(parsed.path, "/a"));
  EXPECT(is(parsed.query, "") && parsed.fragment.data == NULL);

  EXPECT(urigram_parse(NULL, 0, URIGRAM_RULE_URI_REFERENCE, &parsed, NULL) == URIGRAM_OK);
  EXPECT(is(parsed.path, ""));

  EXPECT(urigram_parse(TEXT("x:%4\0"), URIGRAM_RULE_URI, &parsed, &error) == URIGRAM_INVALID_INPUT);
  EXPECT(!parsed.valid && parsed.error_offset == 4 && error.offset == 4);
  EXPECT(strcmp(error.code, "invalid_escape") == 0 && strstr(error.message, "RFC 3986"));
}

static void knows_every_rule(void) {
  static const urigram_text texts[] = {
      {TEXT("x:")}, {TEXT("x:#")}, {TEXT("a")}, {TEXT("x:é")}, {TEXT("é")}};
  static const struct {
    int rule;
    const char* valid;
  } rules[] = {{URIGRAM_RULE_URI, "11000"},          {URIGRAM_RULE_URI_REFERENCE, "11100"},
               {URIGRAM_RULE_ABSOLUTE_URI, "10000"}, {URIGRAM_RULE_RELATIVE_REF, "00100"},
               {URIGRAM_RULE_IRI, "11010"},          {URIGRAM_RULE_IRI_REFERENCE, "11111"},
               {URIGRAM_RULE_ABSOLUTE_IRI, "10010"}, {URIGRAM_RULE_IRELATIVE_REF, "00101"}};
  for (size_t i = 0; i < sizeof rules / sizeof *rules; ++i) {
    urigram_parsed results[5];
    const int status = urigram_parse_batch(texts, 5, rules[i].rule, results);
    EXPECT(status == (strchr(rules[i].valid, '0') ? URIGRAM_INVALID_INPUT : URIGRAM_OK));
    for (size_t j = 0; j < 5; ++j) EXPECT(results[j].valid == rules[i].valid[j] - '0');
  }
}

static void resolves_and_normalizes(urigram_buffer* out) {
  urigram_error error;
  EXPECT(urigram_resolve(TEXT("HTTP://a:80/b/c"), TEXT("../%7e"), out, NULL) == URIGRAM_OK);
  EXPECT(holds(out, "HTTP://a:80/%7e"));
  EXPECT(urigram_normalize(out->data, out->size, URIGRAM_LEVEL_SYNTAX, out, NULL) == URIGRAM_OK);
  EXPECT(holds(out, "http://a:80/~"));
  EXPECT(urigram_normalize(out->data, out->size, URIGRAM_LEVEL_SCHEME, out, NULL) == URIGRAM_OK);
  EXPECT(holds(out, "http://a/~"));
  EXPECT(urigram_resolve(TEXT("x://h"), out->data + 7, 3, out, NULL) == URIGRAM_OK);
  EXPECT(holds(out, "x://h/a/~"));

  EXPECT(urigram_resolve(TEXT("x:"), TEXT("a b"), out, &error) == URIGRAM_INVALID_INPUT);
  EXPECT(error.input == 1 && error.offset == 1 && holds(out, ""));
  EXPECT(urigram_resolve(TEXT("a"), TEXT("b"), out, &error) == URIGRAM_INVALID_INPUT);
  EXPECT(error.input == 0 && strcmp(error.code, "missing_component") == 0);
}

static int same(const char* a, const char* b, int level) {
  int answer;
  const int status = urigram_equivalent(a, strlen(a), b, strlen(b), level, &answer, NULL);
  return status == URIGRAM_OK ? answer : -1;
}

static void compares(void) {
  EXPECT(same("X:/é", "x:/%c3%a9", URIGRAM_LEVEL_SYNTAX) == 1);
  EXPECT(same("http://a:80", "http://a/", URIGRAM_LEVEL_SYNTAX) == 0);
  EXPECT(same("http://a:80", "http://a/", URIGRAM_LEVEL_SCHEME) == 1);
  EXPECT(same("a", "%", URIGRAM_LEVEL_SYNTAX) == -1);
}

static void converts(urigram_buffer* out) {
  static const struct {
    const char* text;
    int to, flags;
    const char* wanted;
  } cases[] = {
      {"http://bücher.example/", URIGRAM_FORM_URI, 0, "http://xn--bcher-kva.example/"},
      {"http://ü/", URIGRAM_FORM_URI, URIGRAM_CONVERT_GENERIC, "http://%C3%BC/"},
      {"x:%C3%A9", URIGRAM_FORM_IRI, 0, "x:é"},
      {"x:é", URIGRAM_FORM_HALF_WAY, 0, "i-x:%C3%A9"},
      {"a", URIGRAM_FORM_SRI_JSON, 0, "{\"sri\":{\"path\":\"a\"}}"},
      {"{\"sri\":{\"path\":\"e\\u0301\"}}", URIGRAM_FORM_URI, URIGRAM_CONVERT_NFC, "%C3%A9"},
      {"{\"sri\":{\"path\":\"%\"}}", URIGRAM_FORM_URI, URIGRAM_CONVERT_PERCENT_DOUBLED, "%%"},
      {"file:///c:/a", URIGRAM_FORM_PATH, URIGRAM_CONVERT_WINDOWS_PATH, "c:\\a"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
    EXPECT(urigram_convert(cases[i].text, strlen(cases[i].text), URIGRAM_FORM_DETECT, cases[i].to,
                           cases[i].flags, out, NULL) == URIGRAM_OK);
    EXPECT(holds(out, cases[i].wanted));
  }
  EXPECT(urigram_convert(TEXT("/a b"), URIGRAM_FORM_PATH, URIGRAM_FORM_SRI_XML,
                         URIGRAM_CONVERT_INDENT, out, NULL) == URIGRAM_OK);
  EXPECT(strstr(out->data, "<scheme>file</scheme>\n") != NULL);
}

static void refuses_bad_arguments(urigram_buffer* out) {
  const int bad = URIGRAM_INVALID_ARGUMENT;
  urigram_error error;
  EXPECT(urigram_parse(NULL, 1, URIGRAM_RULE_URI, NULL, &error) == bad);
  EXPECT(strcmp(error.code, "invalid_argument") == 0);
  EXPECT(urigram_parse(TEXT("a"), 8, NULL, NULL) == bad);
  EXPECT(urigram_parse_batch(NULL, 1, URIGRAM_RULE_URI, NULL) == bad);
  EXPECT(urigram_resolve(TEXT("x:"), TEXT("a"), NULL, NULL) == bad);
  EXPECT(urigram_resolve(TEXT("x:"), NULL, 1, out, NULL) == bad);
  EXPECT(urigram_normalize(TEXT("a"), -1, out, NULL) == bad);
  EXPECT(urigram_equivalent(TEXT("a"), TEXT("a"), URIGRAM_LEVEL_SYNTAX, NULL, NULL) == bad);
  EXPECT(urigram_convert(TEXT("a"), URIGRAM_FORM_URI, URIGRAM_FORM_DETECT, 0, out, NULL) == bad);
  EXPECT(urigram_convert(TEXT("a"), URIGRAM_FORM_URI, URIGRAM_FORM_URI, 32, out, NULL) == bad);
}

int main(void) {
  urigram_buffer out = {NULL, 0, NULL};
  parses();
  knows_every_rule();
  resolves_and_normalizes(&out);
  compares();
  converts(&out);
  refuses_bad_arguments(&out);
  urigram_buffer_free(&out);
  EXPECT(out.data == NULL && out.storage == NULL);
  printf("urigram %s: %d failures\n", urigram_version(), failures);
  return failures != 0;
}

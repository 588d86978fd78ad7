/* What needs ICU. With URIGRAM_TEST_DOMAINS defined, this is for the library urigram-c. */

#include "expect.h"

static void converts(void) {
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
                           cases[i].flags, &out, NULL) == URIGRAM_OK);
    EXPECT(holds(cases[i].wanted));
  }
  EXPECT(urigram_convert(TEXT("/a b"), URIGRAM_FORM_PATH, URIGRAM_FORM_SRI_XML,
                         URIGRAM_CONVERT_INDENT, &out, NULL) == URIGRAM_OK);
  EXPECT(strstr(out.data, "<scheme>file</scheme>\n") != NULL);
}

static void edits_what_it_has_converted(void) {
  GIVES(urigram_convert(TEXT("http://ü/"), URIGRAM_FORM_IRI, URIGRAM_FORM_URI, 0, &out, &error),
        "http://xn--tda/");
  GIVES(urigram_append_segment(&out, out.data + 7, 7, URIGRAM_CONTENT_PLAIN, &error),
        "http://xn--tda/xn--tda");
}

static void compares_domain_names(void) {
  EXPECT(same("http://ü/", "http://xn--tda/", URIGRAM_LEVEL_SYNTAX) == 0);
#ifdef URIGRAM_TEST_DOMAINS
  EXPECT(same("http://ü/", "http://xn--tda/", URIGRAM_LEVEL_SCHEME) == 1);
  GIVES(urigram_normalize_uri(TEXT("http://Ü"), URIGRAM_LEVEL_SCHEME, &out, &error),
        "http://xn--tda/");
  GIVES(urigram_origin(TEXT("http://%C3%BC/a"), &out, &error), "http://xn--tda");
#else
  EXPECT(same("http://ü/", "http://xn--tda/", URIGRAM_LEVEL_SCHEME) == 0);
#endif
}

int main(void) {
  converts();
  edits_what_it_has_converted();
  compares_domain_names();
  MISUSE(urigram_convert(TEXT("a"), URIGRAM_FORM_URI, URIGRAM_FORM_DETECT, 0, &out, NULL));
  MISUSE(urigram_convert(TEXT("a"), URIGRAM_FORM_URI, URIGRAM_FORM_URI, 32, &out, NULL));
  return finish();
}

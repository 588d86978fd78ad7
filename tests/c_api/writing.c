/* Operations, edits, escapes and templates, as a C99 program sees them. */

#include "expect.h"

enum { PLAIN = URIGRAM_CONTENT_PLAIN, ESCAPED = URIGRAM_CONTENT_ESCAPED };

static void resolves_and_normalizes(void) {
  GIVES(urigram_resolve(TEXT("HTTP://a:80/b/c"), TEXT("../%7e"), &out, NULL), "HTTP://a:80/%7e");
  GIVES(urigram_normalize(out.data, out.size, URIGRAM_LEVEL_SYNTAX, &out, NULL), "http://a:80/~");
  GIVES(urigram_normalize(out.data, out.size, URIGRAM_LEVEL_SCHEME, &out, NULL), "http://a/~");
  GIVES(urigram_resolve(TEXT("x://h"), out.data + 7, 3, &out, NULL), "x://h/a/~");
  GIVES(urigram_relativize(TEXT("x://h/b/c"), out.data, out.size, &out, NULL), "/a/~");
  GIVES(urigram_resolve_relative(TEXT("a/b"), TEXT("../../c"), &out, NULL), "../c");
  GIVES(urigram_normalize(TEXT("X:é"), URIGRAM_LEVEL_SYNTAX, &out, NULL), "x:é");
  GIVES(urigram_normalize_uri(TEXT("X:é"), URIGRAM_LEVEL_SYNTAX, &out, NULL), "x:%C3%A9");

  REFUSES(urigram_resolve(TEXT("x:"), TEXT("a b"), &out, &error), "invalid_character");
  EXPECT(error.input == 1 && error.offset == 1 && holds(""));
  REFUSES(urigram_resolve(TEXT("a"), TEXT("b"), &out, &error), "missing_component");
  EXPECT(error.input == 0);
  EXPECT(urigram_relativize(TEXT("x:a"), TEXT("b"), &out, &error) && error.input == 1);
}

static void compares(void) {
  int answer;
  size_t hashes[3];
  EXPECT(same("X:/é", "x:/%c3%a9", URIGRAM_LEVEL_SYNTAX) == 1);
  EXPECT(same("http://a:80", "http://a/", URIGRAM_LEVEL_SYNTAX) == 0);
  EXPECT(same("http://a:80", "http://a/", URIGRAM_LEVEL_SCHEME) == 1);
  EXPECT(same("a", "%", URIGRAM_LEVEL_SYNTAX) == -1);

  EXPECT(!urigram_compare(TEXT("a:"), TEXT("B:"), 0, &answer, NULL) && answer == -1);
  EXPECT(!urigram_compare(TEXT("B:"), TEXT("a:"), 0, &answer, NULL) && answer == 1);
  EXPECT(!urigram_compare(TEXT("%61"), TEXT("a"), 0, &answer, NULL) && answer == 0);

  EXPECT(!urigram_hash(TEXT("http://a:80"), URIGRAM_LEVEL_SCHEME, &hashes[0], NULL));
  EXPECT(!urigram_hash(TEXT("http://a/"), URIGRAM_LEVEL_SCHEME, &hashes[1], NULL));
  EXPECT(!urigram_hash(TEXT("http://a:80"), URIGRAM_LEVEL_SYNTAX, &hashes[2], NULL));
  EXPECT(hashes[0] == hashes[1] && hashes[0] != hashes[2]);

  GIVES(urigram_origin(TEXT("HTTPS://u@A:443/b"), &out, &error), "https://a");
  REFUSES(urigram_origin(TEXT("x://a"), &out, &error), "unknown_scheme");
  EXPECT(!urigram_same_origin(TEXT("http://a/b"), TEXT("http://A:80"), &answer, NULL) && answer);
  EXPECT(!urigram_same_origin(TEXT("x://a"), TEXT("x://a"), &answer, NULL) && !answer);
}

static void serves_and_crawls(void) {
  GIVES(urigram_target_uri(TEXT("//a?b"), TEXT("h:1"), TEXT("http"), &out, &error),
        "http://h:1//a?b");
  REFUSES(urigram_target_uri(TEXT("/"), TEXT(""), TEXT("http"), &out, &error), "missing_component");
  EXPECT(error.input == 1);
  EXPECT(urigram_target_uri(TEXT(":1"), TEXT("h"), TEXT("http"), &out, &error) && error.input == 0);
  EXPECT(urigram_target_uri(TEXT("/"), TEXT("h/"), TEXT("http"), &out, &error) && error.input == 1);
  EXPECT(urigram_target_uri(TEXT("/"), TEXT("h"), TEXT("h p"), &out, &error) && error.input == 2);
  GIVES(urigram_origin_form(TEXT("http://h?é#f"), &out, &error), "/?%C3%A9");
  GIVES(urigram_repair(TEXT(" /a b/é%\n"), URIGRAM_RULE_IRI_REFERENCE, &out, &error),
        "/a%20b/é%25");
  GIVES(urigram_repair(TEXT("é"), URIGRAM_RULE_URI_REFERENCE, &out, &error), "%C3%A9");
  GIVES(urigram_to_generic_iri(out.data, out.size, &out, &error), "é");
  GIVES(urigram_to_generic_uri(out.data, out.size, &out, &error), "%C3%A9");
  GIVES(urigram_with_default_scheme(TEXT("a.example:81"), TEXT("https"), &out, &error),
        "https://a.example:81");
  EXPECT(urigram_with_default_scheme(TEXT("a"), TEXT("h p"), &out, &error) && error.input == 1);
  EXPECT(urigram_with_default_scheme(TEXT("h p:"), TEXT("x"), &out, &error) && error.input == 0);
  GIVES(urigram_mask_password(TEXT("x://ann:secret@h"), &out, &error), "x://ann:***@h");
  GIVES(urigram_printable(TEXT("a\n\0"), &out, &error), "a\\x0A\\x00");
}

static void maps_file_paths(void) {
  GIVES(urigram_from_file_path(TEXT("C:\\a b"), &out, &error), "file:///C:/a%20b");
  GIVES(urigram_to_file_path(out.data, out.size, URIGRAM_PATH_WINDOWS, &out, &error), "C:\\a b");
  GIVES(urigram_to_file_path(TEXT("file:///C:/a"), URIGRAM_PATH_POSIX, &out, &error), "/C:/a");
#ifdef _WIN32
  GIVES(urigram_to_file_path(TEXT("file:///C:/a"), URIGRAM_PATH_NATIVE, &out, &error), "C:\\a");
#else
  GIVES(urigram_to_file_path(TEXT("file:///C:/a"), URIGRAM_PATH_NATIVE, &out, &error), "/C:/a");
#endif
  GIVES(urigram_path_under(TEXT("/www"), TEXT("/a%20b"), URIGRAM_PATH_POSIX, &out, &error),
        "/www/a b");
  REFUSES(urigram_path_under(TEXT("/www"), TEXT("/../a"), URIGRAM_PATH_POSIX, &out, &error),
          "invalid_file_path");
  EXPECT(error.input == 1);
  REFUSES(urigram_path_under(TEXT(""), TEXT("/a"), URIGRAM_PATH_POSIX, &out, &error),
          "invalid_argument");
  EXPECT(error.input == 0);
}

static void edits(void) {
  GIVES(urigram_assign(TEXT("http://u:p@h/a#f"), &out, &error), "http://u:p@h/a#f");
  GIVES(urigram_remove(&out, URIGRAM_COMPONENT_USER, &error), "http://h/a#f");
  GIVES(urigram_set(&out, URIGRAM_COMPONENT_FRAGMENT, TEXT("é #"), URIGRAM_CONTENT_INTERNATIONAL,
                    NULL),
        "http://h/a#é%20%23");
  GIVES(urigram_set(&out, URIGRAM_COMPONENT_FRAGMENT, NULL, 0, PLAIN, NULL), "http://h/a#");
  GIVES(urigram_append_segment(&out, TEXT("b/c"), PLAIN, NULL), "http://h/a/b%2Fc#");
  GIVES(urigram_insert_segment(&out, 0, out.data, 4, PLAIN, NULL), "http://h/http/a/b%2Fc#");
  GIVES(urigram_replace_segment(&out, 2, TEXT("%41"), ESCAPED, NULL), "http://h/http/a/%41#");
  GIVES(urigram_erase_segments(&out, 0, 2, NULL), "http://h/%41#");

  REFUSES(urigram_set(&out, URIGRAM_COMPONENT_PORT, TEXT("8x"), PLAIN, &error), "invalid_port");
  EXPECT(error.offset == 1 && holds("http://h/%41#"));
  REFUSES(urigram_append_segment(&out, TEXT(".."), PLAIN, &error), "invalid_edit");
  REFUSES(urigram_erase_segments(&out, 1, 1, &error), "invalid_edit");
  MISUSE(urigram_remove(&out, URIGRAM_COMPONENT_NONE, NULL));
  MISUSE(urigram_append_segment(&out, TEXT("a"), ESCAPED + 1, NULL));
  EXPECT(holds("http://h/%41#"));
}

static void edits_parameters(void) {
  GIVES(urigram_assign(TEXT("?z=1&utm_a&z=2"), &out, NULL), "?z=1&utm_a&z=2");
  GIVES(urigram_set_parameter(&out, TEXT("z"), TEXT("a &"), URIGRAM_CONTENT_FORM, NULL),
        "?z=a+%26&utm_a");
  GIVES(urigram_append_parameter(&out, TEXT("b"), NULL, 0, PLAIN, NULL), "?z=a+%26&utm_a&b");
  GIVES(urigram_append_parameter(&out, TEXT("a"), TEXT(""), PLAIN, NULL), "?z=a+%26&utm_a&b&a=");
  GIVES(urigram_erase_parameters_matching(&out, TEXT("utm_*"), NULL), "?z=a+%26&b&a=");
  GIVES(urigram_sort_parameters(&out, NULL), "?a=&b&z=a+%26");
  GIVES(urigram_erase_parameters(&out, TEXT("%7A"), ESCAPED, NULL), "?a=&b");
}

static void sets_many_items_at_once(void) {
  static const urigram_pair pairs[] = {{{TEXT("a b")}, {TEXT("&")}}, {{TEXT("c")}, {NULL, 0}}};
  GIVES(urigram_assign(TEXT("//h/x/y?q#f"), &out, NULL), "//h/x/y?q#f");
  const urigram_text segments[] = {{out.data + 6, 1}, {TEXT("1/2")}, {out.data + 4, 1}};
  GIVES(urigram_set_segments(&out, segments, 3, PLAIN, NULL), "//h/y/1%2F2/x?q#f");
  GIVES(urigram_set_parameters(&out, pairs, 2, PLAIN, NULL), "//h/y/1%2F2/x?a%20b=%26&c#f");
  REFUSES(urigram_set_parameters(&out, pairs, 2, ESCAPED, &error), "invalid_character");
  GIVES(urigram_set_parameters(&out, NULL, 0, PLAIN, NULL), "//h/y/1%2F2/x#f");
  MISUSE(urigram_set_segments(&out, NULL, 1, PLAIN, NULL));
}

static void edits_whatever_the_buffer_shows(void) {
  urigram_buffer_free(&out);
  GIVES(urigram_set(&out, URIGRAM_COMPONENT_HOST, TEXT("::1"), PLAIN, NULL), "//[::1]");
  GIVES(urigram_percent_decode(TEXT("x:%2F"), &out, NULL), "x:/");
  GIVES(urigram_append_segment(&out, out.data, 1, PLAIN, NULL), "x:/x");

  /* After a failure it shows nothing, so no earlier result comes back. */
  EXPECT(urigram_assign(TEXT("%"), &out, NULL) == URIGRAM_INVALID_INPUT);
  GIVES(urigram_append_segment(&out, TEXT("a"), PLAIN, NULL), "a");

  GIVES(urigram_percent_decode(TEXT("a%20b"), &out, NULL), "a b");
  REFUSES(urigram_sort_parameters(&out, &error), "invalid_character");
  EXPECT(holds("a b"));
}

static void codes(void) {
  GIVES(urigram_percent_encode(TEXT("a/b +"), URIGRAM_COMPONENT_PATH, &out, NULL), "a/b%20+");
  GIVES(urigram_percent_encode(out.data, out.size, URIGRAM_COMPONENT_NONE, &out, NULL),
        "a%2Fb%2520%2B");
  GIVES(urigram_percent_decode(out.data, out.size, &out, NULL), "a/b%20+");
  GIVES(urigram_form_decode(out.data, out.size, &out, NULL), "a/b  ");
  GIVES(urigram_form_encode(out.data, out.size, &out, NULL), "a%2Fb++");
  EXPECT(!urigram_percent_decode(TEXT("%00a"), &out, NULL) && !memcmp(out.data, "\0a", 3));
  EXPECT(out.size == 2);
  REFUSES(urigram_percent_decode(TEXT("a%4"), &out, &error), "invalid_escape");
  EXPECT(error.offset == 1 && holds(""));
}

static void reads_and_writes_forms(void) {
  urigram_fields fields;
  EXPECT(urigram_read_form(TEXT("a+b=%26&&c&d=5%"), &fields, &out, NULL) == URIGRAM_OK);
  EXPECT(fields.size == 3 && is(fields.data[0].key, "a b") && is(fields.data[0].value, "&"));
  EXPECT(is(fields.data[1].value, "") && is(fields.data[2].value, "5%"));
  GIVES(urigram_write_form(fields.data, fields.size, &out, NULL), "a+b=%26&c=&d=5%25");
  EXPECT(!urigram_read_form(out.data, out.size, &fields, &out, NULL) && fields.size == 3);
  EXPECT(!urigram_read_form(NULL, 0, &fields, &out, NULL) && fields.size == 0);
  GIVES(urigram_write_form(NULL, 0, &out, NULL), "");
}

static void expands(void) {
  static const urigram_text list[] = {{TEXT("a b")}, {NULL, 0}, {TEXT("c")}};
  static const urigram_pair pairs[] = {{{TEXT("k")}, {TEXT("&")}}, {{TEXT("none")}, {NULL, 0}}};
  urigram_variable variables[] = {{.name = {TEXT("id")}, .value = {TEXT("7/8")}},
                                  {.name = {TEXT("list")}, .list = list, .count = 3},
                                  {.name = {TEXT("pairs")}, .pairs = pairs, .count = 2},
                                  {.name = {TEXT("undefined")}}};
  GIVES(urigram_expand(TEXT("/{id}{/list*}{?pairs*,undefined}"), variables, 4, &out, &error),
        "/7%2F8/a%20b/c?k=%26");
  GIVES(urigram_expand(TEXT("/{id}{/list*}{?pairs*,undefined}"), variables, 1, &out, &error),
        "/7%2F8");
  variables[0].value = (urigram_text){out.data, 2};
  GIVES(urigram_expand(TEXT("x:{+id}"), variables, 1, &out, &error), "x:/7");
  variables[0].value = (urigram_text){TEXT("..")};
  REFUSES(urigram_expand(TEXT("/a/{id}"), variables, 1, &out, &error), "invalid_argument");
  EXPECT(urigram_expand(TEXT("/{id"), NULL, 0, &out, &error) && error.offset == 4);
  variables[1].pairs = pairs;
  MISUSE(urigram_expand(TEXT("a"), variables, 2, &out, NULL));
  MISUSE(urigram_expand(TEXT("a"), NULL, 1, &out, NULL));
}

static void refuses_bad_arguments(void) {
  MISUSE(urigram_resolve(TEXT("x:"), TEXT("a"), NULL, NULL));
  MISUSE(urigram_resolve(TEXT("x:"), NULL, 1, &out, NULL));
  MISUSE(urigram_normalize(TEXT("a"), -1, &out, NULL));
  MISUSE(urigram_equivalent(TEXT("a"), TEXT("a"), URIGRAM_LEVEL_SYNTAX, NULL, NULL));
  MISUSE(urigram_repair(TEXT("a"), 8, &out, NULL));
  MISUSE(urigram_percent_encode(TEXT("a"), URIGRAM_COMPONENT_NONE + 1, &out, NULL));
  MISUSE(urigram_to_file_path(TEXT("file:///a"), 3, &out, NULL));
  MISUSE(urigram_read_form(TEXT("a"), NULL, &out, NULL));
  MISUSE(urigram_write_form(NULL, 1, &out, NULL));
  MISUSE(urigram_sort_parameters(NULL, NULL));
}

int main(void) {
  resolves_and_normalizes();
  compares();
  serves_and_crawls();
  maps_file_paths();
  edits();
  edits_parameters();
  sets_many_items_at_once();
  edits_whatever_the_buffer_shows();
  codes();
  reads_and_writes_forms();
  expands();
  refuses_bad_arguments();
  return finish();
}

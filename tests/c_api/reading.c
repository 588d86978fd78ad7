/* Parsing and reading components, as a C99 program sees them. */

#include <stdlib.h>

#include "expect.h"

static void parses(void) {
  urigram_parsed parsed;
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

static urigram_parsed parsed_from(const char* text) {
  urigram_parsed parsed;
  EXPECT(urigram_parse(text, strlen(text), URIGRAM_RULE_IRI_REFERENCE, &parsed, &error) == 0);
  return parsed;
}

static void parses_requests(void) {
  urigram_parsed parsed;
  EXPECT(urigram_parse_target(TEXT("//a/b?c"), TEXT("GET"), &parsed, &error) == URIGRAM_OK);
  EXPECT(!parsed.host.data && !parsed.userinfo.data && is(parsed.path, "//a/b"));
  EXPECT(is(parsed.query, "c") && !parsed.fragment.data && !parsed.scheme.data);
  EXPECT(urigram_parse_target(TEXT("a.example:443"), TEXT("CONNECT"), &parsed, NULL) == URIGRAM_OK);
  EXPECT(is(parsed.host, "a.example") && is(parsed.port, "443") && is(parsed.path, ""));
  EXPECT(!parsed.scheme.data && !parsed.userinfo.data);
  EXPECT(urigram_parse_target(TEXT("http://h/a"), TEXT("GET"), &parsed, NULL) == URIGRAM_OK);
  EXPECT(is(parsed.scheme, "http") && is(parsed.host, "h"));
  EXPECT(urigram_parse_target(TEXT("*"), NULL, 0, &parsed, NULL) == URIGRAM_OK);
  EXPECT(is(parsed.path, "*"));

  REFUSES(urigram_parse_target(TEXT("*"), TEXT("GET"), &parsed, &error), "invalid_argument");
  EXPECT(!parsed.valid && !parsed.path.data);
  REFUSES(urigram_parse_target(TEXT("/a#b"), TEXT("GET"), &parsed, &error), "invalid_character");
  EXPECT(parsed.error_offset == 2 && error.offset == 2);

  EXPECT(urigram_parse_host_field(TEXT("[::1]:80"), &parsed, NULL) == URIGRAM_OK);
  EXPECT(is(parsed.host, "[::1]") && is(parsed.port, "80") && !parsed.userinfo.data);
  EXPECT(urigram_parse_host_field(NULL, 0, &parsed, NULL) == URIGRAM_OK && is(parsed.host, ""));
  EXPECT(urigram_parse_host_field(TEXT("a@b"), &parsed, NULL) == URIGRAM_INVALID_INPUT);
}

static void reads_hosts(void) {
  static const struct {
    const char* text;
    int kind;
    const char* name;
    unsigned char address[16];
  } cases[] = {{"//1.2.3.4", URIGRAM_HOST_IPV4, "1.2.3.4", {1, 2, 3, 4}},
               {"//[102::3]", URIGRAM_HOST_IPV6, "102::3", {1, 2, [15] = 3}},
               {"//[v1.a]", URIGRAM_HOST_IP_FUTURE, "v1.a", {0}},
               {"//1.2.3.256", URIGRAM_HOST_REGISTERED_NAME, "1.2.3.256", {0}},
               {"//", URIGRAM_HOST_REGISTERED_NAME, "", {0}},
               {"a", URIGRAM_HOST_NONE, NULL, {0}}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
    const urigram_parsed parsed = parsed_from(cases[i].text);
    const urigram_host host = urigram_host_of(&parsed);
    EXPECT(host.kind == cases[i].kind && memcmp(host.address, cases[i].address, 16) == 0);
    EXPECT(cases[i].name ? is(host.name, cases[i].name) : !host.name.data);
  }
}

static void reads_ports(void) {
  uint16_t port;
  urigram_parsed parsed = parsed_from("//h:065535");
  EXPECT(urigram_port_number(&parsed, &port, NULL) == URIGRAM_OK && port == 65535);
  parsed = parsed_from("//h:65536");
  REFUSES(urigram_port_number(&parsed, &port, &error), "port_out_of_range");
  EXPECT(port == 0);
  parsed = parsed_from("//h");
  REFUSES(urigram_port_number(&parsed, &port, &error), "missing_component");
  EXPECT(urigram_effective_port(TEXT("HTTPS://h:"), &port, NULL) == URIGRAM_OK && port == 443);
  REFUSES(urigram_effective_port(TEXT("x://h"), &port, &error), "missing_component");
}

static void gets_every_component(void) {
  static const struct {
    int component;
    const char* wanted;
  } cases[] = {{URIGRAM_COMPONENT_SCHEME, "s"},   {URIGRAM_COMPONENT_USERINFO, "u:w"},
               {URIGRAM_COMPONENT_HOST, "h"},     {URIGRAM_COMPONENT_PORT, "1"},
               {URIGRAM_COMPONENT_PATH, "/p"},    {URIGRAM_COMPONENT_QUERY, "q"},
               {URIGRAM_COMPONENT_FRAGMENT, "f"}, {URIGRAM_COMPONENT_AUTHORITY, "u:w@h:1"},
               {URIGRAM_COMPONENT_USER, "u"},     {URIGRAM_COMPONENT_PASSWORD, "w"}};
  urigram_text part;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
    EXPECT(urigram_get(TEXT("s://u:w@h:1/p?q#f"), cases[i].component, &part, NULL) == URIGRAM_OK);
    EXPECT(is(part, cases[i].wanted));
  }
  EXPECT(urigram_get(TEXT("//u@h"), URIGRAM_COMPONENT_PASSWORD, &part, NULL) == 0 && !part.data);
}

static size_t count_items(const char* text) {
  const urigram_parsed parsed = parsed_from(text);
  urigram_segments segments = urigram_segments_of(&parsed);
  urigram_parameters parameters = urigram_parameters_of(&parsed);
  size_t count = 0;
  while (urigram_next_segment(&segments, NULL)) ++count;
  while (urigram_next_parameter(&parameters, NULL)) ++count;
  return count;
}

static void iterates(void) {
  const urigram_parsed parsed = parsed_from("/a%2Fb//?k=1&&flag&%6B=#k=2");
  urigram_segments segments = urigram_segments_of(&parsed);
  urigram_parameters all = urigram_parameters_of(&parsed);
  urigram_parameters copy = all;
  urigram_text segment;
  urigram_pair pair;
  EXPECT(urigram_next_segment(&segments, &segment) && is(segment, "a%2Fb"));
  EXPECT(urigram_next_segment(&segments, &segment) && is(segment, ""));
  EXPECT(urigram_next_segment(&segments, &segment) && is(segment, ""));
  EXPECT(!urigram_next_segment(&segments, &segment) && !urigram_next_segment(&segments, &segment));

  EXPECT(urigram_next_parameter(&all, &pair) && is(pair.key, "k") && is(pair.value, "1"));
  EXPECT(urigram_next_parameter(&all, &pair) && is(pair.key, "") && !pair.value.data);
  EXPECT(urigram_next_parameter(&all, &pair) && is(pair.key, "flag") && !pair.value.data);
  EXPECT(urigram_find_parameter(&copy, TEXT("k"), &pair) && is(pair.value, "1"));
  EXPECT(urigram_find_parameter(&copy, TEXT("k"), &pair) && is(pair.key, "%6B"));
  EXPECT(is(pair.value, "") && !urigram_find_parameter(&copy, TEXT("k"), &pair));

  EXPECT(count_items("") == 0 && count_items("/?") == 0 && count_items("a/?&") == 4);
}

/* A walk that started again for each item would not end in time. */
static void iterates_over_a_megabyte(void) {
  const size_t half = 500000;
  char* text = calloc(2 * half + 3, 1);
  memset(text, '/', half + 1);
  memset(text + half + 1, '&', half + 1);
  text[0] = 'a';
  text[half + 1] = '?';
  EXPECT(count_items(text) == 2 * (half + 1));
  free(text);
}

static void refuses_bad_arguments(void) {
  urigram_parsed parsed = parsed_from("a");
  urigram_segments segments = urigram_segments_of(NULL);
  urigram_text part;
  uint16_t port;
  MISUSE(urigram_parse(NULL, 1, URIGRAM_RULE_URI, &parsed, &error));
  EXPECT(strcmp(error.code, "invalid_argument") == 0 && !parsed.valid);
  MISUSE(urigram_parse(TEXT("a"), 8, NULL, NULL));
  MISUSE(urigram_parse_batch(NULL, 1, URIGRAM_RULE_URI, NULL));
  MISUSE(urigram_parse_target(TEXT("/"), NULL, 3, NULL, NULL));
  MISUSE(urigram_parse_host_field(NULL, 1, NULL, NULL));
  MISUSE(urigram_port_number(NULL, &port, NULL));
  MISUSE(urigram_get(TEXT("a"), URIGRAM_COMPONENT_NONE, &part, NULL));
  EXPECT(!urigram_next_segment(&segments, &part) && !urigram_next_segment(NULL, &part));
  EXPECT(urigram_host_of(NULL).kind == URIGRAM_HOST_NONE);
}

int main(void) {
  parses();
  knows_every_rule();
  parses_requests();
  reads_hosts();
  reads_ports();
  gets_every_component();
  iterates();
  iterates_over_a_megabyte();
  refuses_bad_arguments();
  return finish();
}

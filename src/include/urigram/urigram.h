#ifndef URIGRAM_H
#define URIGRAM_H

/* The C interface, for C99 and for other languages. docs/c.md is its manual.
 *
 * Text is a pointer and a length in bytes. It is UTF-8, needs no terminator and is never kept.
 * A function whose last argument is `error` returns a status. No exception escapes. Any thread may
 * call any function, each with its own buffer and error.
 *
 * Only urigram_convert needs ICU, and so the library urigram-c or urigram. All the rest are also in
 * urigram-c-core, in urigram-core and in the amalgamation. */

#include <stddef.h>
#include <stdint.h>
#include <urigram/portability.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The status of a call. */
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

/* The authority spans the userinfo, host and port, and the userinfo the user and password. */
enum {
  URIGRAM_COMPONENT_SCHEME,
  URIGRAM_COMPONENT_USERINFO,
  URIGRAM_COMPONENT_HOST,
  URIGRAM_COMPONENT_PORT,
  URIGRAM_COMPONENT_PATH,
  URIGRAM_COMPONENT_QUERY,
  URIGRAM_COMPONENT_FRAGMENT,
  URIGRAM_COMPONENT_AUTHORITY,
  URIGRAM_COMPONENT_USER,
  URIGRAM_COMPONENT_PASSWORD,
  URIGRAM_COMPONENT_NONE /* Only for urigram_percent_encode. */
};

typedef struct urigram_text {
  const char* data;
  size_t size;
} urigram_text;

typedef struct urigram_pair {
  urigram_text key, value;
} urigram_pair;

/* Written only on failure. Every `error` argument may be null, which saves wording the message. */
typedef struct urigram_error {
  size_t offset;     /* In bytes. */
  int input;         /* Which text is at fault, from 0 for the first. An edit always gives 0. */
  char code[32];     /* Such as "invalid_escape". */
  char message[512]; /* One line that is safe to print, cut short if need be. */
} urigram_error;

/* A result that the library owns. Start from all zeros, use it for any number of calls, which
 * reuse its memory, and end with urigram_buffer_free. `data` has a terminator, lasts until the
 * next call with this buffer, and may be that call's input. A failure leaves `out` empty. */
typedef struct urigram_buffer {
  const char* data;
  size_t size;
  struct urigram_storage* storage;
} urigram_buffer;

/* Leaves all zeros. Takes null too. */
URIGRAM_C_API void urigram_buffer_free(urigram_buffer* buffer);

/* Such as "0.2.0". Never freed. */
URIGRAM_C_API const char* urigram_version(void);

/* ---- Parsing ---- */

/* The components point into the input, as written. One that is absent has null `data`. */
typedef struct urigram_parsed {
  urigram_text scheme, userinfo, host, port, path, query, fragment;
  size_t error_offset; /* If not valid: the length of the longest prefix of some valid input. */
  int valid;
} urigram_parsed;

/* `parsed` may be null, to validate only. */
URIGRAM_C_API int urigram_parse(const char* text, size_t size, int rule, urigram_parsed* parsed,
                                urigram_error* error);

/* Fills all `count` results, and returns URIGRAM_INVALID_INPUT if any is not valid. */
URIGRAM_C_API int urigram_parse_batch(const urigram_text* texts, size_t count, int rule,
                                      urigram_parsed* results);

/* The target of an HTTP request (RFC 9112 section 3.2), in which "//a/b" is all path. Unless
 * `method` is null, the target must suit it: "host:443" is for CONNECT, and "*" for OPTIONS. */
URIGRAM_C_API int urigram_parse_target(const char* target, size_t target_size, const char* method,
                                       size_t method_size, urigram_parsed* parsed,
                                       urigram_error* error);

/* The value of a Host header, without the white space around it. */
URIGRAM_C_API int urigram_parse_host_field(const char* text, size_t size, urigram_parsed* parsed,
                                           urigram_error* error);

/* ---- Reading what one of those four has filled in ---- */

enum {
  URIGRAM_HOST_NONE,
  URIGRAM_HOST_REGISTERED_NAME,
  URIGRAM_HOST_IPV4,
  URIGRAM_HOST_IPV6,
  URIGRAM_HOST_IP_FUTURE
};

typedef struct urigram_host {
  int kind;
  urigram_text name;         /* As written, but without brackets. */
  unsigned char address[16]; /* In network byte order: 4 bytes for IPv4, and 16 for IPv6. */
} urigram_host;

URIGRAM_C_API urigram_host urigram_host_of(const urigram_parsed* parsed);

/* Fails if the port is absent, empty or above 65535. */
URIGRAM_C_API int urigram_port_number(const urigram_parsed* parsed, uint16_t* port,
                                      urigram_error* error);

/* A place in a path or a query. It lasts as long as the parsed text, and may be copied. */
typedef struct urigram_segments {
  size_t opaque[8];
} urigram_segments;
typedef struct urigram_parameters {
  size_t opaque[8];
} urigram_parameters;

URIGRAM_C_API urigram_segments urigram_segments_of(const urigram_parsed* parsed);
URIGRAM_C_API urigram_parameters urigram_parameters_of(const urigram_parsed* parsed);

/* These give the next item as written and return 1, or return 0 at the end. A parameter without
 * "=" has a value with null `data`. */
URIGRAM_C_API int urigram_next_segment(urigram_segments* segments, urigram_text* segment);
URIGRAM_C_API int urigram_next_parameter(urigram_parameters* parameters, urigram_pair* parameter);

/* The same for the next parameter whose key, once percent-decoded, is `key`. */
URIGRAM_C_API int urigram_find_parameter(urigram_parameters* parameters, const char* key,
                                         size_t key_size, urigram_pair* parameter);

/* ---- Operations. They take URI and IRI references alike. ---- */

/* Points `*part` into `text`, or sets it to null if the component is absent. */
URIGRAM_C_API int urigram_get(const char* text, size_t size, int component, urigram_text* part,
                              urigram_error* error);

/* RFC 3986 section 5.2. The base needs a scheme. */
URIGRAM_C_API int urigram_resolve(const char* base, size_t base_size, const char* reference,
                                  size_t reference_size, urigram_buffer* out, urigram_error* error);

/* The same for a base that may be relative: "a/b" and "../../c" give "../c". */
URIGRAM_C_API int urigram_resolve_relative(const char* base, size_t base_size,
                                           const char* reference, size_t reference_size,
                                           urigram_buffer* out, urigram_error* error);

/* A shortest reference that resolves against `base` to `target`. */
URIGRAM_C_API int urigram_relativize(const char* base, size_t base_size, const char* target,
                                     size_t target_size, urigram_buffer* out, urigram_error* error);

/* Escapes what the path, query and fragment cannot hold, and drops white space around the text. */
URIGRAM_C_API int urigram_repair(const char* text, size_t size, int rule, urigram_buffer* out,
                                 urigram_error* error);

/* Gives `scheme` to a link that starts with its host, such as "example.org/a". */
URIGRAM_C_API int urigram_with_default_scheme(const char* text, size_t size, const char* scheme,
                                              size_t scheme_size, urigram_buffer* out,
                                              urigram_error* error);

/* These escape, or decode, the characters beyond ASCII, in a host as anywhere else. */
URIGRAM_C_API int urigram_to_generic_uri(const char* text, size_t size, urigram_buffer* out,
                                         urigram_error* error);
URIGRAM_C_API int urigram_to_generic_iri(const char* text, size_t size, urigram_buffer* out,
                                         urigram_error* error);

/* A copy for logs, with "***" for the password, or for a user name that has none. */
URIGRAM_C_API int urigram_mask_password(const char* text, size_t size, urigram_buffer* out,
                                        urigram_error* error);

/* The URI that a request is for, from its target, its Host header, and "http" or "https". */
URIGRAM_C_API int urigram_target_uri(const char* target, size_t target_size, const char* host,
                                     size_t host_size, const char* scheme, size_t scheme_size,
                                     urigram_buffer* out, urigram_error* error);

/* The target of a request for a URI: its path or "/", and its query, in ASCII. */
URIGRAM_C_API int urigram_origin_form(const char* text, size_t size, urigram_buffer* out,
                                      urigram_error* error);

/* The port to connect to: the one that is written, or else the scheme's default. */
URIGRAM_C_API int urigram_effective_port(const char* text, size_t size, uint16_t* port,
                                         urigram_error* error);

/* ---- Normal forms ----
 *
 * In the library urigram-c, which always has ICU, a domain name also equals its A-labels ("xn--")
 * at URIGRAM_LEVEL_SCHEME and in an origin. In the others it does not. */

/* How far to normalize: RFC 3986 section 6.2.2, or 6.2.3 too. */
enum { URIGRAM_LEVEL_SYNTAX, URIGRAM_LEVEL_SCHEME };

/* A URI if the text is all ASCII, and else an IRI. */
URIGRAM_C_API int urigram_normalize(const char* text, size_t size, int level, urigram_buffer* out,
                                    urigram_error* error);

/* Always a URI: the text that the next three look at. */
URIGRAM_C_API int urigram_normalize_uri(const char* text, size_t size, int level,
                                        urigram_buffer* out, urigram_error* error);

/* Sets `*equivalent` to 1 if the normal forms are equal, and else to 0. */
URIGRAM_C_API int urigram_equivalent(const char* a, size_t a_size, const char* b, size_t b_size,
                                     int level, int* equivalent, urigram_error* error);

/* Sets `*order` to -1 if the normal form of `a` comes first, to 1 if that of `b` does, or to 0. */
URIGRAM_C_API int urigram_compare(const char* a, size_t a_size, const char* b, size_t b_size,
                                  int level, int* order, urigram_error* error);

/* The hash has a random key, and so differs from process to process. */
URIGRAM_C_API int urigram_hash(const char* text, size_t size, int level, size_t* hash,
                               urigram_error* error);

/* The scheme, the host and any port but the default, in normal form (RFC 6454). */
URIGRAM_C_API int urigram_origin(const char* text, size_t size, urigram_buffer* out,
                                 urigram_error* error);

/* Sets `*same` to 1 if both have an origin and it is the same, and else to 0. */
URIGRAM_C_API int urigram_same_origin(const char* a, size_t a_size, const char* b, size_t b_size,
                                      int* same, urigram_error* error);

/* ---- Edits ----
 *
 * An edit changes the reference that a buffer holds, and keeps it valid. One that fails changes
 * nothing. Its arguments may lie in that same buffer. */

/* How an edit writes the text that it is given. */
enum {
  URIGRAM_CONTENT_PLAIN,         /* Escaping whatever could not stand there as data. */
  URIGRAM_CONTENT_INTERNATIONAL, /* The same, but keeping the characters that an IRI may hold. */
  URIGRAM_CONTENT_FORM,          /* As plain text with "+" for a space; in a query only. */
  URIGRAM_CONTENT_ESCAPED        /* As it is, if it is valid there. */
};

/* Copies a reference into a buffer. The result of another function may be edited as it is. */
URIGRAM_C_API int urigram_assign(const char* text, size_t size, urigram_buffer* out,
                                 urigram_error* error);

URIGRAM_C_API int urigram_set(urigram_buffer* reference, int component, const char* text,
                              size_t size, int content, urigram_error* error);

/* The host takes its authority with it, and the user its userinfo. The path becomes empty. */
URIGRAM_C_API int urigram_remove(urigram_buffer* reference, int component, urigram_error* error);

/* Takes the place of an empty last segment, so "/a" and "/a/" both become "/a/b". */
URIGRAM_C_API int urigram_append_segment(urigram_buffer* reference, const char* text, size_t size,
                                         int content, urigram_error* error);
URIGRAM_C_API int urigram_insert_segment(urigram_buffer* reference, size_t index, const char* text,
                                         size_t size, int content, urigram_error* error);
URIGRAM_C_API int urigram_replace_segment(urigram_buffer* reference, size_t index, const char* text,
                                          size_t size, int content, urigram_error* error);
URIGRAM_C_API int urigram_erase_segments(urigram_buffer* reference, size_t index, size_t count,
                                         urigram_error* error);

/* A null `value` writes no "=". */
URIGRAM_C_API int urigram_append_parameter(urigram_buffer* reference, const char* key,
                                           size_t key_size, const char* value, size_t value_size,
                                           int content, urigram_error* error);

/* Replaces the first parameter with this key and erases the rest, or appends one. */
URIGRAM_C_API int urigram_set_parameter(urigram_buffer* reference, const char* key, size_t key_size,
                                        const char* value, size_t value_size, int content,
                                        urigram_error* error);

URIGRAM_C_API int urigram_erase_parameters(urigram_buffer* reference, const char* key,
                                           size_t key_size, int content, urigram_error* error);

/* By decoded key. In `pattern`, "*" stands for any text, as in "utm_*". */
URIGRAM_C_API int urigram_erase_parameters_matching(urigram_buffer* reference, const char* pattern,
                                                    size_t pattern_size, urigram_error* error);

/* By decoded key. Parameters with the same key keep their order. */
URIGRAM_C_API int urigram_sort_parameters(urigram_buffer* reference, urigram_error* error);

/* These replace all the segments, or all the parameters, in linear time. */
URIGRAM_C_API int urigram_set_segments(urigram_buffer* reference, const urigram_text* segments,
                                       size_t count, int content, urigram_error* error);
URIGRAM_C_API int urigram_set_parameters(urigram_buffer* reference, const urigram_pair* parameters,
                                         size_t count, int content, urigram_error* error);

/* ---- Escapes and forms. Decoded text may hold any byte, NUL included. ---- */

/* Escapes "%" and what `component` cannot hold: a path keeps its "/", and a query its "&" and "=".
 * For one segment, key or value, give URIGRAM_COMPONENT_NONE. */
URIGRAM_C_API int urigram_percent_encode(const char* text, size_t size, int component,
                                         urigram_buffer* out, urigram_error* error);

/* Fails at a "%" that two hexadecimal digits do not follow. */
URIGRAM_C_API int urigram_percent_decode(const char* text, size_t size, urigram_buffer* out,
                                         urigram_error* error);

/* The same for one key or value of a form, in which "+" stands for a space. */
URIGRAM_C_API int urigram_form_encode(const char* text, size_t size, urigram_buffer* out,
                                      urigram_error* error);
URIGRAM_C_API int urigram_form_decode(const char* text, size_t size, urigram_buffer* out,
                                      urigram_error* error);

/* The decoded fields of a form, in order. They have no terminators. */
typedef struct urigram_fields {
  const urigram_pair* data;
  size_t size;
} urigram_fields;

/* Reads the body of an HTML form, or a query, as a browser does: any text is a form. `*fields`
 * points into `memory`, and lasts until the next call with that buffer. */
URIGRAM_C_API int urigram_read_form(const char* text, size_t size, urigram_fields* fields,
                                    urigram_buffer* memory, urigram_error* error);

/* Writes "key=value&key=value", which is also a valid query. */
URIGRAM_C_API int urigram_write_form(const urigram_pair* fields, size_t count, urigram_buffer* out,
                                     urigram_error* error);

/* Any bytes, made safe for a terminal or a log. */
URIGRAM_C_API int urigram_printable(const char* text, size_t size, urigram_buffer* out,
                                    urigram_error* error);

/* ---- Templates (RFC 6570) ---- */

/* Set one of `value`, `list` and `pairs`, to plain text. With none the variable is undefined, as is
 * a member with null `data`. */
typedef struct urigram_variable {
  urigram_text name, value;
  const urigram_text* list;
  const urigram_pair* pairs;
  size_t count; /* Of `list` or `pairs`. */
} urigram_variable;

/* Fails if a value would change what the template says, as ".." would in "/users/{id}", or if the
 * result is no URI reference. A buffer remembers its last template, and does not parse it again. */
URIGRAM_C_API int urigram_expand(const char* text, size_t size, const urigram_variable* variables,
                                 size_t count, urigram_buffer* out, urigram_error* error);

/* ---- File paths (RFC 8089). No file system is consulted. ---- */

enum { URIGRAM_PATH_NATIVE, URIGRAM_PATH_POSIX, URIGRAM_PATH_WINDOWS };

/* The URI of an absolute path, whose start tells its style. */
URIGRAM_C_API int urigram_from_file_path(const char* path, size_t size, urigram_buffer* out,
                                         urigram_error* error);

/* Refuses a URI whose path would open some other file, such as "file:///a%2Fb". */
URIGRAM_C_API int urigram_to_file_path(const char* text, size_t size, int style,
                                       urigram_buffer* out, urigram_error* error);

/* The file under the folder `root` that `path`, the path of a request as written, names. It refuses
 * what urigram_to_file_path does, and any ".." that would leave `root`. */
URIGRAM_C_API int urigram_path_under(const char* root, size_t root_size, const char* path,
                                     size_t path_size, int style, urigram_buffer* out,
                                     urigram_error* error);

/* ---- Conversion. This alone needs ICU. ---- */

enum {
  URIGRAM_FORM_DETECT = -1, /* For an input: an SRI if it starts like one, and else an IRI. */
  URIGRAM_FORM_URI,
  URIGRAM_FORM_IRI,
  URIGRAM_FORM_HALF_WAY,
  URIGRAM_FORM_SRI_JSON,
  URIGRAM_FORM_SRI_XML,
  URIGRAM_FORM_PATH
};

/* Flags, as the options of `urigram convert`. */
enum {
  URIGRAM_CONVERT_GENERIC = 1,
  URIGRAM_CONVERT_NFC = 2,
  URIGRAM_CONVERT_PERCENT_DOUBLED = 4,
  URIGRAM_CONVERT_INDENT = 8,
  URIGRAM_CONVERT_WINDOWS_PATH = 16
};

URIGRAM_C_API int urigram_convert(const char* text, size_t size, int from, int to, int flags,
                                  urigram_buffer* out, urigram_error* error);

#ifdef __cplusplus
}
#endif

#endif

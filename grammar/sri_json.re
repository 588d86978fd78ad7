// The tokens of an SRI in JSON: exactly the strings, numbers and white space of RFC 8259.
// The parser's cost is per token, so a comma, a key, its colon and its value's start are one.
// So is the usual authority, which has nothing but a domain name.

#include "generated/sri_json_parser.hpp"
#include "sri/json_lexer.hpp"
#include "text/ascii.hpp"
#include "simd/search.hpp"
#include "text/utf8.hpp"

/*!re2c
  re2c:encoding:utf8 = 1;
  re2c:bit-vectors = 1;
  re2c:tags = 1;
  re2c:yyfill:enable = 0;
  re2c:sentinel = 0;
  re2c:indent:string = "  ";
  re2c:define:YYCTYPE = "unsigned char";
  re2c:yych:conversion = 1;
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;

  // Section 2.
  ws = [ \t\n\r];
  colon = ws* ":";
  opens = colon ws* "{" ws*;
  closes = ws* "}";

  // Section 6.
  digit = [0-9];
  number = "-"? ("0" | [1-9] digit*) ("." digit+)? ([eE] [+-]? digit+)?;

  // Section 7. An SRI's text is characters, so a surrogate stands only in a pair (section 8.2).
  hex = [0-9a-fA-F];
  unescaped = [\x20-\uD7FF\uE000-\U0010FFFF] \ ["\\];
  short_escape = "\\" ["\\/bfnrt];
  basic_escape = "\\u" ((hex \ [dD]) hex | [dD] [0-7]) hex{2};
  high_surrogate = "\\u" [dD] [89abAB] hex{2};
  low_surrogate = "\\u" [dD] [c-fC-F] hex{2};
  char = unescaped | short_escape | basic_escape | high_surrogate low_surrogate;
*/

namespace urigram::sri {
namespace {

/// What `unescaped` lacks, as far as one byte tells.
constexpr CharSet not_unescaped = CharSet::where([](unsigned char byte) { return byte < ' '; }) |
                                  CharSet("\"\\");

/// The value of `\uXXXX`.
char32_t code_unit(const char* escape) {
  char32_t unit = 0;
  for (int i = 2; i < 6; ++i) unit = unit << 4U | ascii::hex_value(escape[i]);
  return unit;
}

}  // namespace

bool JsonLexer::skip_opening() {
  const char* cursor = cursor_;
  const char* marker = cursor;
  /*!stags:re2c:opening format = "const char* @@ = nullptr;"; */
  /*!local:re2c:opening
    ws* "{" ws* @start_ "\"sri\"" colon ws* "{"  { cursor_ = cursor; return true; }
    *                                            { return false; }
  */
}

bool JsonLexer::is_at_closing() const {
  const char* cursor = cursor_;
  const char* marker = cursor;
  /*!re2c
    closes closes ws*  { return cursor == end_; }
    *                  { return false; }
  */
}

int JsonLexer::next() {
  const char* cursor = cursor_;
  follows_value_ = std::exchange(ends_value_, false);
  for (;;) {
    start_ = cursor;
    /*!re2c
      ws+   { continue; }
      "}"   { return value_end(cursor, JSON_END_OBJECT); }
      "]"   { return value_end(cursor, JSON_END_ARRAY); }
      ","   { if (follows_value_) break; return JSON_OTHER; }
      *     { if (--cursor == end_) return JSON_END;
              if (!follows_value_) break;
              return JSON_OTHER; }
    */
  }
  return element(cursor);
}

URIGRAM_ALWAYS_INLINE inline int JsonLexer::element(const char* cursor) {
  const char* const before = start_;
  const char* marker = cursor;
  const char* name = nullptr;
  const char* name_end = nullptr;
  /*!stags:re2c:element format = "const char* @@ = nullptr;"; */
  Field field{};
  follows_value_ = false;
  for (;;) {
    start_ = cursor;
    /*!local:re2c:element
      ws+                     { continue; }
      "\"scheme\"" colon      { field = Field::scheme; break; }
      "\"authority\"" colon   { field = Field::authority; break; }
      "\"user-info\"" colon   { field = Field::user_info; break; }
      "\"host\"" colon        { field = Field::host; break; }
      "\"port\"" colon        { field = Field::port; break; }
      "\"path\"" colon        { field = Field::path; break; }
      "\"query\"" colon       { field = Field::query; break; }
      "\"fragment\"" colon    { field = Field::fragment; break; }
      "\"literal\"" colon     { field = Field::literal; break; }
      "\"octets\"" colon      { field = Field::octets; break; }
      "\"domain\"" colon      { field = Field::domain; break; }
      "\"ip-address\"" colon  { field = Field::ip_address; break; }
      "\"sri\"" colon         { field = Field::sri; break; }

      "\"scheme\"" colon ws* @value_ ["] @name [a-z]+ @name_end ["] {
        field_ = Field::scheme;
        text_ = {name, name_end};
        return value_end(cursor, JSON_SCHEME);
      }
      "\"authority\"" opens "\"host\"" opens @value_ "\"domain\"" colon ws*
      ["] @name unescaped* @name_end ["] closes closes {
        field_ = Field::authority;
        text_ = {name, name_end};
        return value_end(cursor, JSON_DOMAIN_AUTHORITY);
      }

      ["]                     { return string_or_key(cursor); }
      "{"                     { cursor_ = cursor; return JSON_BEGIN_OBJECT; }
      [}\]]                   { start_ = before; return JSON_TRAILING_COMMA; }
      *                       { if (start_ != end_) return JSON_OTHER;
                                start_ = before; return JSON_TRAILING_COMMA; }
    */
  }
  return member(cursor, field);
}

/// A part of a text, or a key that is spelt with escapes or names no field.
int JsonLexer::string_or_key(const char* cursor) {
  field_.reset();
  if (string(cursor, JSON_STRING) == JSON_BROKEN_STRING) return JSON_BROKEN_STRING;
  const char* marker = cursor = cursor_;
  /*!re2c
    colon  { const std::optional<Field> field = ast::field_named(text_);
             ends_value_ = false;
             return field ? member(cursor, *field) : JSON_UNKNOWN_KEY; }
    ""     { return JSON_STRING; }
  */
}

URIGRAM_ALWAYS_INLINE inline int JsonLexer::member(const char* cursor, Field field) {
  const MemberTokens& tokens = member_tokens(field);
  const char* marker = cursor;
  field_ = field;
  for (;;) {
    value_ = cursor;
    /*!re2c
      ws+     { continue; }
      ["]     { return string(cursor, tokens.string); }
      "{"     { cursor_ = cursor; return tokens.object; }
      "["     { cursor_ = cursor; return tokens.array; }
      number  { text_ = {value_, cursor}; return value_end(cursor, tokens.number); }
      "null"  { return value_end(cursor, JSON_NULL); }
      *       { return JSON_WRONG_VALUE; }
    */
  }
}

/// Reads on from after the opening quote.
int JsonLexer::string(const char* cursor, int token) {
  const char* const body = cursor;
  const char* const stop = body + find_first_in({body, end_ + padding}, not_unescaped);
  // Neighbouring parts of a text are joined, and two halves of a character must not be.
  const bool trusts_bytes = !checks_utf8_ && token != JSON_STRING;
  if (*stop == '"' && (trusts_bytes || is_ascii({body, stop}))) {
    text_ = {body, stop};
    return value_end(stop + 1, token);
  }
  const char* marker = cursor;
  /*!re2c
    unescaped* ["]  { text_ = {body, cursor - 1}; return value_end(cursor, token); }
    char* ["]       { text_ = unescape(body); return value_end(cursor, token); }
    char*           { value_ = cursor; return JSON_BROKEN_STRING; }
  */
}

std::string_view JsonLexer::unescape(const char* cursor) {
  const char* marker = cursor;
  unescaped_.clear();
  for (;;) {
    const char* const start = cursor;
    /*!re2c
      unescaped+              { unescaped_.append(start, cursor); continue; }
      "\\" ["\\/]             { unescaped_ += start[1]; continue; }
      "\\b"                   { unescaped_ += '\b'; continue; }
      "\\f"                   { unescaped_ += '\f'; continue; }
      "\\n"                   { unescaped_ += '\n'; continue; }
      "\\r"                   { unescaped_ += '\r'; continue; }
      "\\t"                   { unescaped_ += '\t'; continue; }
      basic_escape            { utf8::append(unescaped_, code_unit(start)); continue; }
      high_surrogate low_surrogate {
        const char32_t bits = (code_unit(start) & 0x3FFU) << 10U | (code_unit(start + 6) & 0x3FFU);
        utf8::append(unescaped_, 0x10000 + bits);
        continue;
      }
      *                       { return unescaped_; }
    */
  }
}

std::string JsonLexer::describe(std::size_t offset) const {
  const char* const start = begin_ + offset;
  const char* cursor = start;
  const char* marker = start;
  if (start == end_) return "the end of the document";
  /*!re2c
    ["] char* ["] colon      { return "a key"; }
    ["]                      { return "a string"; }
    number                   { return "a number"; }
    [{}[\],:]                { return {'\'', *start, '\''}; }
    [a-zA-Z]+ | unescaped    { return ast::quoted({start, cursor}); }
    [\x00-\x7F]              { return ast::quoted({start, cursor}); }
    *                        { return "bytes that are not UTF-8"; }
  */
}

const char* JsonLexer::string_fault() const noexcept {
  const char* cursor = value_;
  const char* marker = cursor;
  if (cursor == end_) return "expected '\"' to end the string, found the end of the document";
  /*!re2c
    high_surrogate | low_surrogate { return "expected a character, found half a surrogate pair"; }
    "\\u"        { return "expected four hexadecimal digits after \\u"; }
    "\\"         { return "expected one of \" \\ / b f n r t u after a backslash"; }
    [\r\n]       { return "expected '\"' to end the string, found the end of the line"; }
    [\x00-\x1F]  { return "expected a \\u escape, found a control character"; }
    *            { return "expected UTF-8, found other bytes"; }
  */
}

// The parser stops at a wrong field, so the end of a document is found from its tokens alone.
Extent json_extent(std::string_view text) {
  using enum Extent::Kind;
  const char* cursor = text.data();
  const char* marker = cursor;
  std::size_t depth = 0;
  char previous = ':';
  for (;;) {
    const char* const start = cursor;
    const auto offset = static_cast<std::size_t>(start - text.data());
    const bool takes_value = previous == ':' || previous == ',' || previous == '[';
    bool fits = true;
    /*!re2c
      ws+            { continue; }
      [{[]           { fits = takes_value; ++depth; goto next; }
      [}\]]          { if (--depth == 0) return {complete, offset + 1}; goto next; }
      [,:]           { fits = !takes_value && previous != '{'; goto next; }
      ["] char* ["]  { fits = takes_value || previous == '{'; goto next; }
      number | "true" | "false" | "null"
                     { fits = takes_value; goto next; }
      *              { return {offset == text.size() ? unfinished : malformed, offset}; }
    */
  next:
    if (!fits) return {malformed, offset};
    previous = *start;
  }
}

}  // namespace urigram::sri

// The tokens of an SRI in JSON: exactly the strings, numbers and white space of RFC 8259.
// The parser's cost is per token, so a key and its colon are one.

#include "generated/sri_json_parser.hpp"
#include "sri/document.hpp"
#include "sri/json_lexer.hpp"
#include "syntax/ascii.hpp"
#include "syntax/utf8.hpp"

/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:encoding:utf8 = 1;
  re2c:bit-vectors = 1;
  re2c:yyfill:enable = 0;
  re2c:indent:string = "  ";
  re2c:define:YYCTYPE = "unsigned char";
  // No token holds a NUL, so one stands for the end, and nothing is read beyond it.
  re2c:define:YYPEEK = "cursor < end ? static_cast<unsigned char>(*cursor) : 0";
  re2c:define:YYSKIP = "++cursor;";
  re2c:define:YYBACKUP = "marker = cursor;";
  re2c:define:YYRESTORE = "cursor = marker;";

  // Section 2.
  ws = [ \t\n\r];
  colon = ws* ":";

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
  simple_string = ["] unescaped* ["];
  string = ["] char* ["];
*/

namespace urigram::sri {
namespace {

/// The parser numbers the keys in the order of the fields.
constexpr int token_of(Field field) { return JSON_SCHEME + static_cast<int>(field); }
static_assert(token_of(Field::path) == JSON_PATH && token_of(Field::sri) == JSON_SRI);

/// The value of `\uXXXX`.
char32_t code_unit(const char* escape) {
  char32_t unit = 0;
  for (int i = 2; i < 6; ++i) unit = unit << 4U | ascii::hex_value(escape[i]);
  return unit;
}

}  // namespace

JsonLexer::JsonLexer(std::string_view document) noexcept
    : begin_(document.data()),
      cursor_(without_byte_order_mark(document).data()),
      end_(begin_ + document.size()) {}

int JsonLexer::next(Lexeme& lexeme) {
  const char* const end = end_;
  const char* cursor = cursor_;
  const char* marker = cursor;
  const char* start = cursor;
  const auto token = [&](int kind, Field field = {}, bool has_escapes = false) {
    lexeme = Lexeme{static_cast<std::uint64_t>(start - begin_),
                    static_cast<std::uint64_t>(cursor - start), field, has_escapes};
    cursor_ = cursor;
    return kind;
  };
  const auto key = [&](Field field) { return token(token_of(field), field); };

  for (;; start = cursor) {
    /*!re2c
      ws+                     { continue; }
      "{"                     { return token(JSON_BEGIN_OBJECT); }
      "}"                     { return token(JSON_END_OBJECT); }
      "["                     { return token(JSON_BEGIN_ARRAY); }
      "]"                     { return token(JSON_END_ARRAY); }
      ","                     { return token(JSON_COMMA); }
      "null"                  { return token(JSON_NULL); }
      number                  { return token(JSON_NUMBER); }

      "\"scheme\"" colon      { return key(Field::scheme); }
      "\"authority\"" colon   { return key(Field::authority); }
      "\"user-info\"" colon   { return key(Field::user_info); }
      "\"host\"" colon        { return key(Field::host); }
      "\"port\"" colon        { return key(Field::port); }
      "\"path\"" colon        { return key(Field::path); }
      "\"query\"" colon       { return key(Field::query); }
      "\"fragment\"" colon    { return key(Field::fragment); }
      "\"literal\"" colon     { return key(Field::literal); }
      "\"octets\"" colon      { return key(Field::octets); }
      "\"domain\"" colon      { return key(Field::domain); }
      "\"ip-address\"" colon  { return key(Field::ip_address); }
      "\"sri\"" colon         { return key(Field::sri); }
      string colon            { token(JSON_UNKNOWN_KEY); return other_key(lexeme); }

      simple_string           { return token(JSON_STRING); }
      string                  { return token(JSON_STRING, {}, true); }
      ["] char*               { return token(JSON_BROKEN_STRING); }

      [a-zA-Z]+               { return token(JSON_OTHER); }
      *                       { cursor = start; return token(start < end ? JSON_OTHER : JSON_END); }
    */
  }
}

/// A key that is spelt with escapes, or names no field.
int JsonLexer::other_key(Lexeme& lexeme) {
  lexeme.size = source(lexeme).rfind('"') + 1;
  lexeme.has_escapes = true;
  const std::optional<Field> field = ast::field_named(value(lexeme));
  if (!field) return JSON_UNKNOWN_KEY;
  lexeme.field = *field;
  return token_of(*field);
}

std::string_view JsonLexer::unescape(std::string_view body) {
  const char* const end = body.data() + body.size();
  const char* cursor = body.data();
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

const char* JsonLexer::string_fault(Lexeme broken) const noexcept {
  const char* const end = end_;
  const char* cursor = begin_ + broken.offset + broken.size;
  const char* marker = cursor;
  if (cursor == end) return "expected '\"' to end the string, found the end of the document";
  /*!re2c
    high_surrogate | low_surrogate { return "expected a character, found half a surrogate pair"; }
    "\\u"        { return "expected four hexadecimal digits after \\u"; }
    "\\"         { return "expected one of \" \\ / b f n r t u after a backslash"; }
    [\r\n]       { return "expected '\"' to end the string, found the end of the line"; }
    [\x00-\x1F]  { return "expected a \\u escape, found a control character"; }
    *            { return "expected UTF-8, found other bytes"; }
  */
}

}  // namespace urigram::sri

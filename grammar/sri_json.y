/* The structure of an SRI in JSON. A token is a member up to its value's end or opening bracket,
   and the lexer has seen to the commas. A nonterminal is an object or array that is still open.

   Each action follows its token at once, with no lookahead, and so finds the token's text in the
   reader. What a grammar states badly is left to the builder, which the XML reader shares: that a
   field comes at most once, that a required one comes, and where and how deep identifiers nest. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {urigram_sri_json_}
%define api.token.prefix {JSON_}
%define api.token.raw
%define api.value.type {urigram::sri::NoValue}
%define parse.error custom
%param {urigram::sri::JsonReader& reader}

/* Newer compilers warn that the count of errors is never read. */
%initial-action { (void)yynerrs; }

%code requires {
namespace urigram::sri {
class JsonReader;
struct NoValue {};
}
}

%code {
#include "sri/json_reader.hpp"

using urigram::sri::JsonReader;

#define TRY(step) if (!reader.step) YYABORT

/* The builder's limit on nesting is met before this, so the stack never moves to the heap. */
#define YYINITDEPTH 200
#define YYMAXDEPTH YYINITDEPTH

static int yylex(YYSTYPE*, JsonReader& reader) { return reader.next(); }
static void yyerror(JsonReader& reader, const char* cause) { reader.give_up(cause); }
}

%token END 0 BEGIN_OBJECT "{" END_OBJECT "}" END_ARRAY "]" STRING "string"
%token TRAILING_COMMA BROKEN_STRING OTHER

/* The start of the outermost identifier, which JsonReader::read has given to the builder. */
%token READ_SO_FAR

/* The members, from here to the end. */
%token UNKNOWN_KEY WRONG_VALUE NULL "key: null"
%token SRI "sri: {" SCHEME "scheme: string" AUTHORITY "authority: {" HOST "host: {"
%token DOMAIN_AUTHORITY "authority: {host: {domain: string}}"
%token USER_INFO "user-info: string" USER_INFO_PARTS "user-info: ["
%token DOMAIN "domain: string" DOMAIN_PARTS "domain: [" IP_ADDRESS "ip-address: string"
%token PORT "port: string" PORT_NUMBER "port: number"
%token PATH "path: string" PATH_PARTS "path: ["
%token QUERY "query: string" QUERY_PARTS "query: ["
%token FRAGMENT "fragment: string" FRAGMENT_PARTS "fragment: ["
%token LITERAL "literal: string" LITERAL_SRI "literal: {" OCTETS "octets: string"

%%

document
  : "{" sri "}" END                         { YYACCEPT; }
  | "{" absent "}"
  | "{" "}"
  ;

sri: identifier "}"                         { TRY(leave()); };
absent: "key: null"                         { TRY(absent()); };

identifier
  : "sri: {"                                { TRY(enter()); }
  | READ_SO_FAR
  | identifier "scheme: string"             { TRY(string()); }
  | identifier authority "}"                { TRY(leave()); }
  | identifier "authority: {host: {domain: string}}"
                                            { TRY(domain_authority()); }
  | identifier "path: string"               { TRY(string()); }
  | identifier "query: string"              { TRY(string()); }
  | identifier "fragment: string"           { TRY(string()); }
  | identifier component_parts parts "]"    { TRY(leave()); }
  | identifier absent
  ;
component_parts
  : "path: ["                               { TRY(enter()); }
  | "query: ["                              { TRY(enter()); }
  | "fragment: ["                           { TRY(enter()); }
  ;

authority
  : "authority: {"                          { TRY(enter()); }
  | authority "user-info: string"           { TRY(string()); }
  | authority user_info_parts parts "]"     { TRY(leave()); }
  | authority host "}"                      { TRY(leave()); }
  | authority "port: string"                { TRY(string()); }
  | authority "port: number"                { TRY(port_number()); }
  | authority absent
  ;
user_info_parts: "user-info: ["             { TRY(enter()); };

host
  : "host: {"                               { TRY(enter()); }
  | host "domain: string"                   { TRY(string()); }
  | host domain_parts parts "]"             { TRY(leave()); }
  | host "ip-address: string"               { TRY(string()); }
  | host absent
  ;
domain_parts: "domain: ["                   { TRY(enter()); };

parts
  : %empty
  | parts "string"                          { TRY(plain_part()); }
  | parts part "}"                          { TRY(leave()); }
  ;

part
  : "{"                                     { reader.enter_part(); }
  | part "literal: string"                  { TRY(string()); }
  | part literal sri "}"                    { TRY(leave()); }
  | part "octets: string"                   { TRY(string()); }
  | part "domain: string"                   { TRY(string()); }
  | part sri
  | part absent
  ;
literal: "literal: {"                       { TRY(enter()); };

%%

static int yyreport_syntax_error(const yypcontext_t* context, JsonReader& reader) {
  yysymbol_kind_t expected[YYNTOKENS];
  const int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);
  reader.unexpected(yypcontext_token(context), std::vector<int>(expected, expected + count));
  return 0;
}

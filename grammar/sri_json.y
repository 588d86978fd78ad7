/* The structure of an SRI in JSON. What a context-free grammar states badly is left to the
   builder, which the XML reader shares: that a field comes at most once, that a required one
   comes at all, that only a path or query embeds, and how deep identifiers nest. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {urigram_sri_json_}
%define api.token.prefix {JSON_}
%define api.token.raw
%define api.value.type {urigram::sri::Lexeme}
%define parse.error custom
%define lr.default-reduction consistent
%param {urigram::sri::JsonReader& reader}

%code requires {
#include "sri/json_reader.hpp"
}

%code {
using urigram::ast::Field;

#define TRY(step) if (!(step)) YYABORT

/* The builder's limit on nesting is met before this, so the stack never moves to the heap. */
#define YYINITDEPTH 512
#define YYMAXDEPTH YYINITDEPTH

static int yylex(YYSTYPE* lexeme, urigram::sri::JsonReader& reader) { return reader.next(*lexeme); }
static void yyerror(urigram::sri::JsonReader& reader, const char* cause){ reader.give_up(cause); }
}

%token END 0 "the end of the document"
%token SCHEME AUTHORITY USER_INFO HOST PORT PATH QUERY FRAGMENT LITERAL OCTETS DOMAIN IP_ADDRESS SRI
%token UNKNOWN_KEY
%token STRING "a string" NUMBER "a number" COMMA ","
%token BEGIN_OBJECT "{" END_OBJECT "}" BEGIN_ARRAY "[" END_ARRAY "]" NULL "null"
%token BROKEN_STRING OTHER

%%

document
  : "{" sri_members "}"
  | "{" "}"
  ;

sri_members: sri_member | sri_members "," sri_member;
sri_member
  : identifier
  | SRI NULL                              { TRY(reader.absent($1)); }
  ;

identifier
  : open_sri identifier_members "}"       { TRY(reader.leave(Field::sri)); }
  | open_sri "}"                          { TRY(reader.leave(Field::sri)); }
  ;
open_sri: SRI "{"                         { TRY(reader.enter(Field::sri, $1)); };

identifier_members: identifier_member | identifier_members "," identifier_member;
identifier_member
  : SCHEME STRING                         { TRY(reader.string(Field::scheme, $1, $2)); }
  | open_authority authority_members "}"  { TRY(reader.leave(Field::authority)); }
  | open_authority "}"                    { TRY(reader.leave(Field::authority)); }
  | PATH STRING                           { TRY(reader.string(Field::path, $1, $2)); }
  | QUERY STRING                          { TRY(reader.string(Field::query, $1, $2)); }
  | FRAGMENT STRING                       { TRY(reader.string(Field::fragment, $1, $2)); }
  | open_component array_rest             { TRY(reader.leave_array($1)); }
  | identifier_key NULL                   { TRY(reader.absent($1)); }
  ;
open_authority: AUTHORITY "{"             { TRY(reader.enter(Field::authority, $1)); };
open_component: component_key "["         { $$ = $1; TRY(reader.enter_array($1)); };
component_key: PATH | QUERY | FRAGMENT;
identifier_key: SCHEME | AUTHORITY | PATH | QUERY | FRAGMENT;

authority_members: authority_member | authority_members "," authority_member;
authority_member
  : USER_INFO STRING                      { TRY(reader.string(Field::user_info, $1, $2)); }
  | open_user_info array_rest             { TRY(reader.leave_array($1)); }
  | open_host host_members "}"            { TRY(reader.leave(Field::host)); }
  | open_host "}"                         { TRY(reader.leave(Field::host)); }
  | PORT NUMBER                           { TRY(reader.port_number($1, $2)); }
  | PORT STRING                           { TRY(reader.string(Field::port, $1, $2)); }
  | authority_key NULL                    { TRY(reader.absent($1)); }
  ;
open_user_info: USER_INFO "["             { $$ = $1; TRY(reader.enter_array($1)); };
open_host: HOST "{"                       { TRY(reader.enter(Field::host, $1)); };
authority_key: USER_INFO | HOST | PORT;

host_members: host_member | host_members "," host_member;
host_member
  : DOMAIN STRING                         { TRY(reader.string(Field::domain, $1, $2)); }
  | open_domain array_rest                { TRY(reader.leave_array($1)); }
  | IP_ADDRESS STRING                     { TRY(reader.string(Field::ip_address, $1, $2)); }
  | host_key NULL                         { TRY(reader.absent($1)); }
  ;
open_domain: DOMAIN "["                   { $$ = $1; TRY(reader.enter_array($1)); };
host_key: DOMAIN | IP_ADDRESS;

array_rest: parts "]" | "]";
parts: part | parts "," part;
part
  : STRING                                { TRY(reader.plain_part($1)); }
  | open_part part_members "}"            { TRY(reader.leave(Field::part)); }
  | open_part "}"                         { TRY(reader.leave(Field::part)); }
  ;
open_part: "{"                            { reader.enter_part($1); };

part_members: part_member | part_members "," part_member;
part_member
  : LITERAL STRING                        { TRY(reader.string(Field::literal, $1, $2)); }
  | open_literal sri_members "}"          { TRY(reader.leave(Field::literal)); }
  | OCTETS STRING                         { TRY(reader.string(Field::octets, $1, $2)); }
  | DOMAIN STRING                         { TRY(reader.string(Field::domain, $1, $2)); }
  | identifier
  | part_key NULL                         { TRY(reader.absent($1)); }
  ;
open_literal: LITERAL "{"                 { TRY(reader.enter(Field::literal, $1)); };
part_key: LITERAL | OCTETS | DOMAIN | SRI;

%%

static int yyreport_syntax_error(const yypcontext_t* context, urigram::sri::JsonReader& reader) {
  yysymbol_kind_t kinds[YYNTOKENS];
  const int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);
  std::vector<urigram::sri::JsonReader::Token> expected;
  for (int i = 0; i < count; ++i) expected.push_back({kinds[i], yysymbol_name(kinds[i])});
  const yysymbol_kind_t found = yypcontext_token(context);
  reader.unexpected({found, yysymbol_name(found)}, expected);
  return 0;
}

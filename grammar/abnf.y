// The structure of ABNF: RFC 5234 section 4. White space and comments are the lexer's.

%require "3.8"
%language "c++"
%expect 0
%define api.namespace {urigram::compiler}
%define api.parser.class {AbnfParser}
%define api.token.constructor
%define api.value.type variant
%define api.value.automove
%define parse.error detailed
%define parse.lac full
%param {AbnfScanner& scanner}
%parse-param {std::vector<Statement>& statements}

// Newer compilers warn that the count of errors is never read.
%initial-action { (void)yynerrs_; }

%code requires {
#include "compiler/read/abnf_reader.hpp"
}

%code provides {
namespace urigram::compiler {
AbnfParser::symbol_type yylex(AbnfScanner& scanner);
}
}

%token END 0 "end of file"
%token <Statement> HEADING "rule"
%token <Repeat> REPEAT "count" LIST "list"
%token <Expression> ELEMENT "element"
%token SLASH "/" GROUP "(" END_GROUP ")" OPTION "[" END_OPTION "]"

%nterm <std::vector<Expression>> alternatives repetitions
%nterm <Expression> alternation concatenation repetition element

%%

rulelist
  : %empty
  | rulelist HEADING alternation    { statements.emplace_back($2).definition.body = $3; }
  ;

alternation
  : alternatives                    { $$ = combined(Expression::Kind::alternation, $1); }
  ;

alternatives
  : concatenation                   { $$.push_back($1); }
  | alternatives "/" concatenation  { ($$ = $1).push_back($3); }
  ;

concatenation
  : repetitions                     { $$ = combined(Expression::Kind::concatenation, $1); }
  ;

repetitions
  : repetition                      { $$.push_back($1); }
  | repetitions repetition          { ($$ = $1).push_back($2); }
  ;

repetition
  : element
  | REPEAT element                  { $$ = repeated($1, $2); }
  | LIST element                    { $$ = listed($1, $2); scanner.close_list(); }
  ;

element
  : ELEMENT
  | "(" alternation ")"             { $$ = $2; }
  | "[" alternation "]"             { $$ = repeated({0, 1}, $2); }
  ;

%%

void urigram::compiler::AbnfParser::error(const std::string& cause) { scanner.fail(cause); }

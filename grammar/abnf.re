// The tokens of ABNF: RFC 5234 section 4, and RFC 7405 for strings that keep their case.

#include "generated/abnf_parser.hpp"

namespace urigram::compiler {
namespace {

/*!rules:re2c:common
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:tags = 1;
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYPEEK = "static_cast<unsigned char>(scanner.peek())";
  re2c:define:YYSKIP = "++scanner.cursor;";
  re2c:define:YYBACKUP = "scanner.marker = scanner.cursor;";
  re2c:define:YYRESTORE = "scanner.cursor = scanner.marker;";
  re2c:define:YYSTAGP = "@@{tag} = scanner.cursor;";
  re2c:define:YYRESTORETAG = "scanner.cursor = @@{tag};";
  re2c:define:YYSHIFT = "scanner.cursor += @@{shift};";
  re2c:define:YYSHIFTSTAG = "@@{tag} += @@{shift};";

  line     = [^\r\n\x00]*;
  blank    = [ \t\r\n\f];
  comment  = ";" line;
  rulename = [A-Za-z] [A-Za-z0-9-]*;
  quoted   = ["] [\x20\x21\x23-\x7E]* ["];
  bin      = [01]+;
  dec      = [0-9]+;
  hex      = [0-9A-Fa-f]+;

  citation    = ";" " "* "RFC " dec " " ('section' | 'appendix') " " [0-9A-Z.]+ [ \t]*;
  page_footer = [A-Za-z] [^\n\f\x00=;"]* "[Page " dec "]";
  page_header = "RFC " dec "  " line;
*/

AbnfParser::symbol_type token_inside_rule(AbnfScanner& scanner) {
  using Parser = AbnfParser;
  scanner.continue_rule();
  /*!use:re2c:common
    rulename                            { return Parser::make_ELEMENT(scanner.reference()); }
    '%i'? quoted                        { return Parser::make_ELEMENT(scanner.string(false)); }
    '%s' quoted                         { return Parser::make_ELEMENT(scanner.string(true)); }
    '%b' bin (("." bin)* | "-" bin)     { return Parser::make_ELEMENT(scanner.number(2)); }
    '%d' dec (("." dec)* | "-" dec)     { return Parser::make_ELEMENT(scanner.number(10)); }
    '%x' hex (("." hex)* | "-" hex)     { return Parser::make_ELEMENT(scanner.number(16)); }
    "<" [\x20-\x3D\x3F-\x7E]* ">"       { return Parser::make_ELEMENT(scanner.prose()); }
    "<" [\x20-\x3D\x3F-\x7E\n]* ">"     { scanner.allow_older_notation("prose must end on its line"); return Parser::make_ELEMENT(scanner.prose()); }
    dec | dec? "*" dec?                 { return Parser::make_REPEAT(scanner.repeat('*')); }
    dec? "#" dec?                       { scanner.open_list(); return Parser::make_LIST(scanner.repeat('#')); }
    "/"                                 { return Parser::make_SLASH(); }
    "|"                                 { scanner.allow_older_notation("ABNF separates alternatives with \"/\", not \"|\""); return Parser::make_SLASH(); }
    "("                                 { scanner.open_group(); return Parser::make_GROUP(); }
    "["                                 { scanner.open_group(); return Parser::make_OPTION(); }
    ")"                                 { scanner.close_group(); return Parser::make_END_GROUP(); }
    "]"                                 { scanner.close_group(); return Parser::make_END_OPTION(); }

    '%b' [01]* [2-9A-Za-z] | '%d' [0-9]* [A-Za-z] | '%x' [0-9A-Fa-f]* [G-Zg-z]
                                        { scanner.fail("the value has a digit of another base"); }
    ('%i' | '%s')? ["]                  { scanner.fail("a string must hold printable ASCII and end on its line"); }
    "<"                                 { scanner.fail("prose must hold printable ASCII and end on its line"); }
    "%"                                 { scanner.fail("expected a value such as %x41, %d65 or %s\"A\""); }
    *                                   { scanner.fail("this character has no meaning in ABNF"); }
  */
}

}  // namespace

AbnfParser::symbol_type yylex(AbnfScanner& scanner) {
  std::size_t name_end = 0;
  /*!stags:re2c format = "std::size_t @@ = 0;"; */
  for (scanner.start_token(); !scanner.at_end(); scanner.start_token()) {
    /*!use:re2c:common
      citation                          { scanner.cite(); continue; }
      blank | comment                   { continue; }
      [\n\f] (page_footer | page_header) { continue; }
      rulename @name_end (blank | comment [\r\n])* ("=" | "=/")
                                        { return AbnfParser::make_HEADING(scanner.heading(name_end)); }
      rulename @name_end " "* ":"{1,2} "="
                                        { scanner.allow_older_notation("ABNF defines a rule with \"=\" alone");
                                          return AbnfParser::make_HEADING(scanner.heading(name_end)); }
      "\r" [^\r\n\x00]                  { scanner.fail("a line ends in CR alone; save the file with LF or CRLF"); }
      (rulename " "*)? "\xC2\xA0"       { scanner.fail("this line has a no-break space (U+00A0); replace it with a plain one"); }
      [\xFE\xFF] [\xFE\xFF]             { scanner.fail("the file is UTF-16; save it as UTF-8"); }
      ""                                { return token_inside_rule(scanner); }
    */
  }
  return AbnfParser::make_END();
}

}  // namespace urigram::compiler

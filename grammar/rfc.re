// The layout of an RFC in plain text (RFC 7322 section 4), and the ways that prose cites one.

#include "compiler/read/rfc_layout.hpp"

#include <string>

namespace urigram::compiler {

/*!rules:re2c:text
  re2c:yyfill:enable = 0;
  re2c:tags = 1;
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;

  end    = [\x00];
  any    = [^\x00];
  space  = [ \t];
  name   = [A-Za-z] [A-Za-z0-9-]*;
  label  = [A-Za-z0-9] [A-Za-z0-9._/-]*;
  number = [0-9]+;
  levels = ("." number)*;
*/

namespace {

bool is_page_break(const std::string& line) {
  const char *cursor = line.c_str(), *marker = nullptr;
  /*!local:re2c
    !use:text;
    footer = [A-Za-z] [^\x00=;"]* "[Page " number "]" space* end;
    header = ("RFC " number | 'Internet-Draft') "  " any* [0-9]{4} space* end;

    space* ("\f" | footer | header) { return true; }
    *                               { return false; }
  */
}

}  // namespace

RfcLine classify_rfc_line(const std::string& line) {
  using Kind = RfcLine::Kind;
  if (is_page_break(line)) return {Kind::page_break};
  const char *cursor = line.c_str(), *marker = nullptr, *from = nullptr, *to = nullptr;
  /*!stags:re2c:line format = "const char* @@ = nullptr;"; */
  // Examples such as `charset=utf-8` have no space beside the "=".
  /*!local:re2c:line
    !use:text;
    space* end                                        { return {Kind::blank}; }
    space* @from name @to (space+ "=" | "=" "/"? (space | end))
                                                      { return {Kind::rule, {from, to}}; }
    space* @from name @to space* ":"{1,2} "="         { return {Kind::older_rule, {from, to}}; }
    @from number levels @to "."? " "                  { return {Kind::section, {from, to}}; }
    "Appendix " @from [A-Z] levels @to [.: ]          { return {Kind::appendix, {from, to}}; }
    @from [A-Z] "." number levels @to "."? " "        { return {Kind::appendix, {from, to}}; }
    space* "[" @from label @to "]" (space space | end) { return {Kind::reference, {from, to}}; }
    space* ('Request for Comments:' | "RFC" space* [#:]) space* @from number @to
                                                      { return {Kind::rfc_number, {from, to}}; }
    space* 'Internet' [ -] 'Draft' (space space | end) { return {Kind::draft_title}; }
    *                                                 { return {Kind::other}; }
  */
}

CitedDocument first_citation_in(const std::string& text) {
  const char *cursor = text.c_str(), *marker = nullptr, *from = nullptr, *to = nullptr;
  /*!stags:re2c:citation format = "const char* @@ = nullptr;"; */
  for (;;) {
    /*!local:re2c:citation
      !use:text;
      "["? 'RFC' [ .-]? @from [0-9]{1,5} @to "]"? { return {.rfc = static_cast<unsigned>(std::stoul(std::string(from, to)))}; }
      "[" @from label @to "]"                 { return {.label = {from, to}}; }
      any                                     { continue; }
      end                                     { return {}; }
    */
  }
}

std::string leading_rule_name(const std::string& text) {
  const char* cursor = text.c_str();
  /*!local:re2c
    !use:text;
    name { return {text.c_str(), cursor}; }
    *    { return {}; }
  */
}

}  // namespace urigram::compiler

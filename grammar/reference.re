// The automata for references. Their rules come from uri.abnf and iri.abnf; this file says how
// re2c reads the text and what becomes of the tags.

#include "syntax/automata.hpp"

/*!include:re2c "rules.re" */

/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:tags = 1;
  re2c:bit-vectors = 1;
  re2c:encoding:utf8 = 1;
  re2c:encoding-policy = fail;
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYSKIP = "++cursor;";
  re2c:define:YYBACKUP = "";
  re2c:define:YYRESTORE = "";
  re2c:define:YYSTAGP = "@@{tag} = static_cast<std::uint32_t>(cursor);";
  re2c:define:YYSTAGN = "@@{tag} = 0;";
  re2c:define:YYSHIFTSTAG = "@@{tag} += @@{shift};";

  // No rule holds a NUL, so one stands for the end, and nothing past the text is read.
  re2c:define:YYPEEK = "cursor < text.size() ? static_cast<unsigned char>(text[cursor]) : 0";
  end = [\x00];
*/

namespace urigram::automata {

std::optional<Layout> match_uri_reference(std::string_view text) noexcept {
  std::size_t cursor = 0;
  std::uint32_t scheme_end = 0, host_begin, host_end, authority_end, query_begin, fragment_begin;
  /*!stags:re2c:uri format = "std::uint32_t @@ = 0; "; */
  /*!local:re2c:uri
    uri end          { goto matched; }
    relative_ref end { goto matched; }
    *                { return std::nullopt; }
  */
matched:
  if (cursor <= text.size()) return std::nullopt;
  return layout_of({scheme_end, host_begin, host_end, authority_end, query_begin, fragment_begin}, text);
}

std::optional<Layout> match_iri_reference(std::string_view text) noexcept {
  std::size_t cursor = 0;
  std::uint32_t scheme_end = 0, host_begin, host_end, authority_end, query_begin, fragment_begin;
  /*!stags:re2c:iri format = "std::uint32_t @@ = 0; "; */
  /*!local:re2c:iri
    iri end           { goto matched; }
    irelative_ref end { goto matched; }
    *                 { return std::nullopt; }
  */
matched:
  if (cursor <= text.size()) return std::nullopt;
  return layout_of({scheme_end, host_begin, host_end, authority_end, query_begin, fragment_begin}, text);
}

std::size_t match_ip_literal(std::string_view text) noexcept {
  std::size_t cursor = 0;
  /*!local:re2c
    ip_literal { return cursor; }
    *          { return 0; }
  */
}

bool is_ipv4_address(std::string_view text) noexcept {
  std::size_t cursor = 0;
  /*!local:re2c
    ipv4address end { return cursor > text.size(); }
    *               { return false; }
  */
}

}  // namespace urigram::automata

#pragma once

// What grammar/rfc.re recognizes in the text of an RFC.

#include <cstdint>
#include <string>

namespace urigram::compiler {

struct RfcLine {
  enum class Kind : std::uint8_t {
    blank,
    page_break,   // A footer, a form feed or a header.
    rule,         // `name = ...`
    older_rule,   // `name := ...`
    section,      // `3.1.  Title`
    appendix,     // `Appendix A.  Title`
    reference,    // `[URI]  Berners-Lee, T., ...`
    rfc_number,   // `Request for Comments: 3986`
    draft_title,  // `Internet-Draft`
    other,
  };

  Kind kind;
  /// The name, number or label in it.
  std::string value{};
};

/// `line` has no line end.
RfcLine classify_rfc_line(const std::string& line);

/// `RFC 3986` and `[RFC3986]` give a number, and `[URI]` a label.
struct CitedDocument {
  unsigned rfc = 0;
  std::string label{};
};

CitedDocument first_citation_in(const std::string& text);

/// The rule name that `text` starts with, or nothing.
std::string leading_rule_name(const std::string& text);

}  // namespace urigram::compiler

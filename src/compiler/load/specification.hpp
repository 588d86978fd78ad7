#pragma once

// Takes the rules out of a whole RFC or Internet-Draft.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/read/abnf.hpp"
#include "compiler/read/rfc_layout.hpp"

namespace urigram::compiler {

/// The lines of a document that may hold rules, whichever format it came in.
struct Specification {
  struct Line {
    std::size_t number;
    std::string text;
    RfcLine form;
    /// Such as "section 3.1" or "appendix A".
    std::string section;
  };

  /// 0 for a draft.
  unsigned rfc = 0;
  std::vector<Line> lines;
  std::map<std::string, unsigned> cited_rfcs;
};

/// Gives `nullopt` unless `text` starts with the header of an RFC or a draft.
std::optional<Specification> read_rfc_text(std::string_view text);

/// Reads the XML vocabulary of RFC 7991, or the older one of RFC 7749.
Result<Specification, GrammarError> read_rfc_xml(std::string_view text, const std::string& file);

/// Adds to `notes` what it took, and what looked like a rule but was left.
Source extract_rules(const Specification& specification, const std::string& file,
                     std::vector<std::string>& notes);

}  // namespace urigram::compiler

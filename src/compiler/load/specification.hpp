#pragma once

// Takes the rules out of a whole RFC or Internet-Draft.

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <utility>
#include <vector>

#include "compiler/read/abnf.hpp"
#include "compiler/read/rfc_layout.hpp"

namespace urigram::compiler {

inline constexpr std::size_t max_specification_size = std::size_t{4} << 20U;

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

/// What was taken from a specification, and what looked like a rule but was left.
struct Extraction {
  struct LeftOut {
    std::string_view reason;
    std::vector<std::pair<std::string, std::size_t>> names_and_lines{};
  };

  /// Adds lines for the user. They name only the `needed` rules, which are given by their keys.
  void report(const std::set<std::string>& needed, std::vector<std::string>& notes) const;

  std::string file;
  std::size_t taken = 0;
  LeftOut not_abnf{"as not ABNF"};
  LeftOut examples{"as examples"};
  LeftOut restated{"as other statements of a rule taken"};
  bool implies_spaces = false;
};

/// Fails if the rules take over `max_abnf_size`.
Result<Source, GrammarError> extract_rules(const Specification& specification,
                                           Extraction& extraction);

}  // namespace urigram::compiler

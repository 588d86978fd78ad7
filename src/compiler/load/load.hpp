#pragma once

// A user's grammar, from files as people have them: ABNF, or whole RFCs in text or XML.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

struct GrammarText {
  std::string file;
  std::string_view text;
};

struct LoadedGrammar {
  Grammar grammar;
  RuleId start;
  /// What was taken from each specification, and what was left.
  std::vector<std::string> notes;
};

/// Adds one or more files to `base`. Without a `rule`, the start is the first rule of the first
/// file; if that is a specification, it is the rule that uses most others. Fails if the start needs
/// prose or a name that no file defines.
Result<LoadedGrammar, GrammarError> load_grammar(std::span<const GrammarText> files,
                                                 const std::string& rule, const Grammar& base);

/// HTTP's `obs-text = %x80-FF` means octets, and JSON's `%x5D-10FFFF` means characters. This looks
/// at `rules`, and at all that the first of them uses.
Encoding likely_encoding(const Grammar& grammar, std::vector<RuleId> rules);

}  // namespace urigram::compiler

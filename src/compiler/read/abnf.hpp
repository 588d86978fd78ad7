#pragma once

// Reading ABNF (RFC 5234 and RFC 7405, with the lists of RFC 9110 section 5.6.1) takes two steps:
// each file becomes a list of statements, and then `link` binds the names in all of them.

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

inline constexpr std::size_t max_abnf_size = std::size_t{1} << 20U;

/// One `name = ...` or `name =/ ...`, whose references are still only names.
struct Statement {
  Definition definition;
  bool is_incremental = false;
};

enum class SourceKind : std::uint8_t {
  /// A file of rules, in which every mistake is an error.
  abnf,
  /// An RFC or a draft. It may use the older `|` and `:=`, and names from other documents.
  specification,
};

struct Source {
  std::string file;
  SourceKind kind = SourceKind::abnf;
  std::vector<Statement> statements{};
  /// The RFC that each label of the list of references stands for, such as 3986 for "URI".
  std::map<std::string, unsigned> cited_rfcs{};
  /// Why a rule that the text seems to state could not be read, by its `rule_key`.
  std::map<std::string, GrammarError> unreadable{};
};

/// `text` may be pasted from an RFC, with its indentation and page breaks. It starts on line
/// `first_line` of `file`.
Result<std::vector<Statement>, GrammarError> read_statements(std::string_view text,
                                                             const std::string& file,
                                                             SourceKind kind = SourceKind::abnf,
                                                             std::size_t first_line = 1);

/// Prose or a name in `rule` that no source defines. It is an error only if the rule is needed.
struct Unbound {
  RuleId rule;
  GrammarError error;
};

struct Linked {
  Grammar grammar;
  /// For each source, its rules in the order of the text.
  std::vector<std::vector<RuleId>> rules;
  std::vector<Unbound> unbound;
};

/// Adds the rules of all the sources to `base`, whose rules they may use or hide.
Result<Linked, GrammarError> link(std::vector<Source> sources, Grammar base);

/// Both steps, for one file of rules.
Result<Grammar, GrammarError> read_abnf(std::string_view text, const std::string& file,
                                        Grammar base);

}  // namespace urigram::compiler

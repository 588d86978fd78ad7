#pragma once

// The directives of the templates in grammar/templates/. Each writes C++ in place of its line.
// Which rules it works on is up to the template: no directive knows any by name.

#include <filesystem>
#include <ostream>
#include <string>
#include <urigram/result.hpp>
#include <utility>
#include <vector>

#include "compiler/analysis/values.hpp"
#include "compiler/grammar.hpp"
#include "text/ascii.hpp"

namespace urigram::compiler {

/// What a directive has to work on. The line `%table A B port=x,y` has the words A and B, and the
/// option `port` with the values x and y.
struct Directive {
  using Words = std::vector<std::string>;

  /// These throw if there is no such thing.
  const Words& option(const std::string& name) const;
  RuleId rule(const std::string& name) const;
  std::vector<RuleId> rules(const Words& names) const;
  std::string read(const std::filesystem::path& file) const;

  std::vector<Range> values(RuleId of) const { return values_of(grammar, of, escape); }

  Words words;
  std::vector<std::pair<std::string, Words>> options;
  /// Files are named relative to this.
  std::filesystem::path folder;
  /// What `%read FILE...` has loaded so far, and from which files.
  Grammar grammar;
  Words files;
  /// The rule that `%escape RULE` has named, whose characters count towards no set.
  std::optional<RuleId> escape;
};

template <class T>
T value_of(Result<T, GrammarError> result) {
  if (!result) throw GrammarError(result.error());
  return *std::move(result);
}

/// A rule's name as an identifier: "IP-literal" is `ip_literal`.
inline std::string identifier(std::string_view rule_name) {
  std::string name;
  for (const char c : rule_name) name += c == '-' ? '_' : ascii::to_lower(c);
  return name;
}

/// `numbers` with a comma after each, in indented lines of `per_line`.
template <class Numbers>
std::string number_rows(const Numbers& numbers, std::size_t per_line) {
  std::string rows;
  std::size_t count = 0;
  for (const auto number : numbers) {
    if (count++ % per_line == 0) rows += "\n    ";
    rows += std::to_string(number) + ",";
  }
  return rows + "\n";
}

inline std::string raw_string(const std::string& text) { return "R\"text(" + text + ")text\""; }

/// The members of ranges that are all ASCII.
inline std::string characters_in(const std::vector<Range>& ranges) {
  std::string characters;
  for (const Range& range : ranges) {
    for (char32_t c = range.first; c <= range.last; ++c) characters += static_cast<char>(c);
  }
  return characters;
}

/// `%char-sets`: a CharSet for each rule that is all printable ASCII, escapes aside.
void emit_char_sets(const Directive& directive, std::ostream& out);

/// `%code-point-sets RULE...`: a CodePointSet for each.
void emit_code_point_sets(const Directive& directive, std::ostream& out);

/// `%utf8-leads NAME RULE except=RULE second=FIRST,LAST`: a nibble table of the lead bytes that can
/// only start a character of the rule, if the second byte is in that hexadecimal range.
void emit_utf8_leads(const Directive& directive, std::ostream& out);

/// `%literals RULE NAME...`: a constant for each quoted string in the rule, in order.
void emit_literals(const Directive& directive, std::ostream& out);

/// `%citations RULE...`: the section that defines each rule, and each rule that those use.
void emit_citations(const Directive& directive, std::ostream& out);

/// `%rule-rows RULE... COLUMN=RULE,...`: for each rule its name, its citation and, in each column,
/// whether it uses any of that column's rules.
void emit_rule_rows(const Directive& directive, std::ostream& out);

/// `%table RULE... LABEL=RULE,...`: a minimal automaton `table`, with a state in `starts` for each
/// rule. `label_of(state)` is the first `Label` whose rules the next byte could be in, or `none`.
void emit_table(const Directive& directive, std::ostream& out);

/// `%profiles FOLDER first=FILE`: `profiles`, from the files in the folder that were not `%read`.
void emit_profiles(const Directive& directive, std::ostream& out);

/// `%scheme-traits FOLDER GENERIC-RULE NEVER-ESCAPED-RULE first=FILE COMPONENT=RULE,...`: a row for
/// each scheme, with its defaults and the extra escapes of each component.
void emit_scheme_traits(const Directive& directive, std::ostream& out);

}  // namespace urigram::compiler

#pragma once

// The three ways in which `parse` shows the rules that matched a text.

#include <string>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <vector>

#include "cli/display/template.hpp"
#include "cli/input/line_splitter.hpp"
#include "cli/io/output.hpp"

namespace urigram::cli {

using RuleTree = std::vector<testing::RuleMatch>;

/// Leaves out the rules that matched nothing. A text that is too wide becomes a plain table.
///
///                12.4-rc
///                ├╯ │ ├╯
///     version ·· 12.4-rc
///       major ·· 12 │ │
///       minor ····· 4 │
///       label ······· rc
void draw_tree(std::string_view text, RuleTree rows, Output& out);

/// One line. Only leaves have their text, which keeps the line of a deep tree linear in size.
void write_tree_as_json(const Input& input, const RuleTree& tree, Output& out);

/// Fills in a format whose fields are {input} and the names of rules.
class RuleTemplate {
 public:
  /// Throws `CommandError` for a field that is no rule of `language`. `format` must outlive it.
  RuleTemplate(Format& format, const testing::Language& language);

  /// It captures just the fields.
  const testing::Language& language() const noexcept { return language_; }

  /// Gives each field the match that ends last, and returns the values, run together.
  std::string_view fill(std::string_view text, const RuleTree& tree);

 private:
  Format& format_;
  testing::Language language_;
  std::string joined_;
  bool has_rule_named_input_;
};

}  // namespace urigram::cli

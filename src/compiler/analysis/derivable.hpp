#pragma once

#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// Tells which expressions of a grammar match some text, or which match the empty one. Prose
/// matches none.
class Derivable {
 public:
  enum class Text : bool { any, empty };

  Derivable(const Grammar& grammar, Text text);

  bool operator()(const Expression& node) const;
  bool operator()(RuleId rule) const { return rules_[rule]; }

 private:
  Encoding encoding_;
  Text text_;
  std::vector<bool> rules_;
};

}  // namespace urigram::compiler

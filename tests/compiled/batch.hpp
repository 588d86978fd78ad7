#pragma once

// Compiles grammars to headers, builds many at once with the system's C compiler, and loads them.

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/compile.hpp"
#include "compiler/match/match.hpp"

namespace urigram::oracle {

/// Whether re2c and a C compiler can be run.
bool can_build_headers();

class Batch {
 public:
  /// The headers are numbered from 0, as they are added. Throws as `compile_header` does.
  std::vector<compiler::GrammarError> add(const compiler::Grammar& grammar,
                                          compiler::CompileOptions options);

  /// Throws if the C compiler has anything to say.
  void build(const std::vector<std::string>& flags);

  /// The name of a law that a header breaks on `text`, if any. `expected` may have captures inside
  /// others of the same rule, which a header does not give.
  const char* broken_law(std::size_t header, std::string_view text, const compiler::Match& expected,
                         bool compares_captures = true) const;

 private:
  std::string source_;
  std::vector<std::vector<compiler::RuleId>> captures_;
  std::shared_ptr<void> library_;
};

}  // namespace urigram::oracle

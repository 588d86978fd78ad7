#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "cli/input/reporter.hpp"

namespace urigram::cli {

/// --print0, for commands that write decoded text, in which a line break would forge a result.
class Terminator {
 public:
  Option option();

  char byte() const noexcept { return nul_ ? '\0' : '\n'; }

  /// Returns false, having reported the input, if `decoded` would forge a result or a column.
  bool admits(std::string_view decoded, const Input& input, Reporter& reporter,
              bool has_columns = false) const {
    return decoded.empty() || check(decoded, input, reporter, has_columns);
  }

 private:
  bool check(std::string_view decoded, const Input& input, Reporter& reporter,
             bool has_columns) const;

  bool nul_ = false;
};

}  // namespace urigram::cli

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

  /// Returns false, having reported the input, if `decoded` holds the terminator.
  bool admits(std::string_view decoded, const Input& input, Reporter& reporter) const {
    if (decoded.find(byte()) == std::string_view::npos) return true;
    refuse(input, reporter);
    return false;
  }

 private:
  void refuse(const Input& input, Reporter& reporter) const;

  bool nul_ = false;
};

}  // namespace urigram::cli

#include "cli/options/terminator.hpp"

namespace urigram::cli {

Option Terminator::option() {
  return {"--print0", "", "End each result with NUL, not with a line feed", into(nul_)};
}

void Terminator::refuse(const Input& input, Reporter& reporter) const {
  const char* message =
      nul_ ? "the decoded text holds a NUL, which would split the result"
           : "the decoded text holds a line feed, which would split the result; use --print0";
  reporter.reject_whole(input, {ErrorCode::invalid_character, 0, Component::none, message});
}

}  // namespace urigram::cli

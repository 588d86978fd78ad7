#include "cli/options/terminator.hpp"

#include <algorithm>
#include <array>

#include "text/wording.hpp"

namespace urigram::cli {

Option Terminator::option() {
  return {"--print0", "", "End each result with NUL, not with a line feed", into(nul_)};
}

bool Terminator::check(std::string_view decoded, const Input& input, Reporter& reporter,
                       bool has_columns) const {
  if (printable_prefix(decoded) == decoded.size()) return true;
  const auto holds = [=](std::string_view piece) { return decoded.find(piece) != decoded.npos; };
  // Besides LF and CR, these are the ones at which Unicode or Python ends a line.
  constexpr std::array line_breaks = {"\r",   "\v",       "\f",     "\x1C",  "\x1D",
                                      "\x1E", "\xC2\x85", "\u2028", "\u2029"};
  const char* cause = nullptr;
  if (holds({"\0", 1})) {
    cause = "a NUL, which would split the result";
  } else if (has_columns && holds("\t")) {
    cause = "a tab, which would split a column";
  } else if (!nul_ && holds("\n")) {
    cause = "a line feed, which would split the result; use --print0";
  } else if (!nul_ && std::any_of(line_breaks.begin(), line_breaks.end(), holds)) {
    cause = "a CR or another line break, which would split the result; use --print0";
  } else if (!nul_ && holds("\t")) {
    cause = "a tab, which would split the result into columns; use --print0";
  } else {
    return true;
  }
  reporter.reject_whole(input, {ErrorCode::invalid_character, 0, Component::none,
                                std::string("the decoded text holds ") + cause});
  return false;
}

}  // namespace urigram::cli

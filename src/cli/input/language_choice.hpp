#pragma once

#include <optional>
#include <string>
#include <urigram/testing/language.hpp>
#include <vector>

#include "cli/command.hpp"

namespace urigram::cli {

/// --grammar and --encoding.
class LanguageChoice {
 public:
  Option grammar_option();
  Option encoding_option();

  bool has_grammar() const noexcept { return !paths_.empty(); }

  bool is_used() const noexcept { return has_grammar() || encoding_; }
  const std::vector<std::string>& paths() const noexcept { return paths_; }

  /// A rule of the grammar, by default its first; with no grammar, a rule of RFC 3986 or RFC 3987,
  /// by default URI-reference. Says on standard error what it took from an RFC. Throws
  /// `CommandError`.
  testing::Language language(const std::optional<std::string>& rule) const;

 private:
  std::vector<std::string> paths_;
  std::optional<testing::Encoding> encoding_;
};

}  // namespace urigram::cli

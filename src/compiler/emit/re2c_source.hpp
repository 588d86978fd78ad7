#pragma once

// A regular expression in re2c's syntax. re2c takes a tag only once in a rule, so each place where
// a captured rule is used, a site, has two tags of its own.

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/emit/checks.hpp"
#include "compiler/emit/compile.hpp"
#include "compiler/emit/regex.hpp"

namespace urigram::compiler {

/// re2c reads symbol i of the alphabet as this plus i, which it always writes as a number.
inline constexpr std::size_t first_symbol = 0x1000;

/// What `read_tdfa` needs re2c to compile.
struct Re2cProgram {
  std::vector<std::string> arguments;
  std::string source;
  /// The capture of each site. The tags of site i are t(2i) and t(2i+1).
  std::vector<std::size_t> sites;
};

Re2cProgram re2c_program(const RegexPtr& regex, const Alphabet& alphabet);

/// Named definitions over bytes, for people to use in any of re2c's languages.
std::string re2c_rules(const Grammar& grammar, const CompileOptions& options,
                       const RegexPtr& regex);

}  // namespace urigram::compiler

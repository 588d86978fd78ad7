#pragma once

// The built-in rules that are no kind of reference, and the library's function for each.

#include <array>
#include <string_view>
#include <urigram/hostname.hpp>
#include <urigram/template.hpp>

#include "text/ascii.hpp"

namespace urigram::testing {

struct NamedRule {
  /// A rule of one of the `syntax_files` in grammar/templates/abnf_files.hpp.in, in lower case.
  std::string_view name;
  Status (*check)(std::string_view text);
  /// What `check` asks beyond the grammar, if anything. Parsers may then differ on the offset.
  std::string_view beyond_grammar{};
};

inline constexpr std::array named_rules = {
    NamedRule{"hostname", check_hostname, "the length of a name and the rules of IDNA"},
    NamedRule{"idn-hostname", check_idn_hostname, "the lengths and the rules of IDNA"},
    NamedRule{"uri-template", check_template},
};

/// In any letter case; null if there is none.
inline const NamedRule* find_named_rule(std::string_view name) noexcept {
  for (const NamedRule& rule : named_rules) {
    if (ascii::equal_ignoring_case(rule.name, name)) return &rule;
  }
  return nullptr;
}

}  // namespace urigram::testing

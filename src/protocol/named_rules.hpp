#pragma once

// The built-in rules that are no kind of reference, and the library's function for each.

#include <array>
#include <string_view>
#include <urigram/hostname.hpp>
#include <urigram/request_target.hpp>
#include <urigram/template.hpp>

#include "syntax/unchecked.hpp"
#include "text/ascii.hpp"

namespace urigram::testing {

struct NamedRule {
  /// A rule of one of the `syntax_files` in grammar/templates/abnf_files.hpp.in, in lower case.
  std::string_view name;
  Status (*check)(std::string_view text);
  /// What `check` asks beyond the grammar, if anything. Parsers may then differ on the offset.
  std::string_view beyond_grammar{};
  /// For a rule whose texts have components. The view is only for reading them.
  Result<View> (*components)(std::string_view text) = nullptr;
};

template <class Parsed>
Status verdict_of(const Result<Parsed, ParseError>& parsed) {
  return parsed ? Status() : Status(parsed.error());
}

template <TargetForm Form>
constexpr NamedRule target_rule(std::string_view name) {
  return {.name = name,
          .check = [](std::string_view text) { return verdict_of(parse_target(text, Form)); },
          .components = [](std::string_view text) -> Result<View> {
            const Result<RequestTarget, ParseError> target = parse_target(text, Form);
            if (!target) return target.error();
            return detail::Unchecked::components(*target);
          }};
}

inline constexpr std::array named_rules = {
    NamedRule{"hostname", check_hostname, "the length of a name and the rules of IDNA"},
    NamedRule{"idn-hostname", check_idn_hostname, "the lengths and the rules of IDNA"},
    NamedRule{"uri-template", check_template},
    target_rule<TargetForm::any>("request-target"),
    target_rule<TargetForm::origin>("origin-form"),
    target_rule<TargetForm::absolute>("absolute-form"),
    target_rule<TargetForm::authority>("authority-form"),
    target_rule<TargetForm::asterisk>("asterisk-form"),
    NamedRule{"host-field",
              [](std::string_view text) { return verdict_of(parse_host_field(text)); }},
};

/// In any letter case; null if there is none.
inline const NamedRule* find_named_rule(std::string_view name) noexcept {
  for (const NamedRule& rule : named_rules) {
    if (ascii::equal_ignoring_case(rule.name, name)) return &rule;
  }
  return nullptr;
}

}  // namespace urigram::testing

#include <vector>

#include "compiler/cpp_text.hpp"
#include "compiler/generator/emit.hpp"

namespace urigram::compiler {
namespace {

void write_start_rule(const Grammar& grammar, const char* name, std::ostream& out) {
  const RuleId rule = grammar.find(name).value();
  const std::vector<bool> used = rules_used_by(grammar, rule);
  const auto uses = [&](const char* other) { return used[grammar.find(other).value()]; };
  out << "    {\"" << grammar[rule].name << "\", \"" << grammar[rule].citation << "\", "
      << uses("scheme") << ", " << (uses("relative-part") || uses("irelative-part")) << ", "
      << (uses("fragment") || uses("ifragment")) << "},\n";
}

}  // namespace

void emit_rules(const Grammar& grammar, std::ostream& out) {
  out << std::boolalpha << R"(#pragma once

#include <string_view>

namespace urigram {

struct StartRule {
  std::string_view name;
  std::string_view citation;
  bool with_scheme;
  bool without_scheme;
  bool with_fragment;
};

inline constexpr StartRule start_rules[] = {
)";
  for (const char* name : start_rules) write_start_rule(grammar, name, out);
  out << "};\n\nnamespace citation {\n\n";
  const std::vector<bool> used = rules_used_by(grammar, grammar.find("URI-reference").value());
  const auto cite = [&](RuleId rule) {
    out << "inline constexpr std::string_view " << identifier(grammar[rule].name) << " = \""
        << grammar[rule].citation << "\";\n";
  };
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (used[rule]) cite(rule);
  }
  for (const char* name : {"path", "ucschar", "bidi-formatting"}) cite(grammar.find(name).value());
  out << "\n}  // namespace citation\n}  // namespace urigram\n";
}

}  // namespace urigram::compiler

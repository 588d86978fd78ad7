// The directives that turn rules into constants: sets of characters, delimiters and citations.

#include <algorithm>
#include <optional>
#include <set>
#include <stdexcept>

#include "compiler/analysis/encoding.hpp"
#include "compiler/analysis/values.hpp"
#include "generator/emit.hpp"
#include "schemes/profile_compiler.hpp"

namespace urigram::compiler {
namespace {

void collect_literals(const Expression& node, std::vector<std::string>& literals) {
  if (const std::optional<std::string> literal = literal_of(node)) {
    literals.push_back(*literal);
  } else {
    for (const Expression& child : node.children) collect_literals(child, literals);
  }
}

}  // namespace

void emit_char_sets(const Directive& directive, std::ostream& out) {
  for (RuleId rule = 0; rule < directive.grammar.size(); ++rule) {
    const std::vector<Range> values = directive.values(rule);
    if (values.empty() || values.front().first < ' ' || values.back().last > '~') continue;
    out << "inline constexpr CharSet " << identifier(directive.grammar[rule].name) << "{"
        << raw_string(characters_in(values)) << "};\n";
  }
}

void emit_code_point_sets(const Directive& directive, std::ostream& out) {
  for (const std::string& name : directive.words) {
    const std::vector<Range> values = directive.values(directive.rule(name));
    out << "inline constexpr CodePointSet<" << values.size() << "> " << identifier(name) << "{{{\n";
    for (const Range& range : values) {
      out << "    {0x" << ascii::hex(range.first, 2) << ", 0x" << ascii::hex(range.last, 2)
          << "},\n";
    }
    out << "}}};\n";
  }
}

void emit_utf8_leads(const Directive& directive, std::ostream& out) {
  const auto values_of = [&](const std::string& name) {
    return directive.values(directive.rule(name));
  };
  const int first = std::stoi(directive.option("second").at(0), nullptr, 16);
  const int last = std::stoi(directive.option("second").at(1), nullptr, 16);
  const auto is_any_continuation = [](ByteRange r) { return r.first == 0x80 && r.last == 0xBF; };
  std::vector<int> nibbles(16);
  for (const Range& range :
       without(values_of(directive.words.at(1)), values_of(directive.option("except").at(0)))) {
    for (const ByteSequence& bytes : encode(range, Encoding::utf8)) {
      // The kernel counts continuation bytes for sequences of two and three only.
      if (bytes.size() != 2 && (bytes.size() != 3 || !is_any_continuation(bytes[2]))) continue;
      if (bytes[1].first > first || bytes[1].last < last) continue;
      for (int lead = bytes[0].first; lead <= bytes[0].last; ++lead) {
        nibbles[lead % 16] |= 1 << (lead / 16 % 8);
      }
    }
  }
  out << "alignas(16) inline constexpr CharSet::NibbleTable " << directive.words.at(0) << "{"
      << number_rows(nibbles, 16) << "};\n";
}

void emit_literals(const Directive& directive, std::ostream& out) {
  const std::string& rule = directive.words.at(0);
  std::vector<std::string> literals;
  collect_literals(directive.grammar[directive.rule(rule)].body, literals);
  if (literals.size() + 1 != directive.words.size()) {
    throw std::runtime_error("%literals needs a name for each quoted string in " + rule);
  }
  for (std::size_t i = 0; i < literals.size(); ++i) {
    const bool is_char = literals[i].size() == 1;
    out << "inline constexpr " << (is_char ? "char " : "std::string_view ")
        << directive.words[i + 1] << " = " << raw_string(literals[i]) << (is_char ? "[0]" : "")
        << ";\n";
  }
}

void emit_citations(const Directive& directive, std::ostream& out) {
  std::set<RuleId> cited;
  for (const RuleId rule : directive.rules(directive.words)) {
    const std::vector<bool> used = rules_used_by(directive.grammar, rule);
    for (RuleId other = 0; other < used.size(); ++other) {
      if (used[other] || other == rule) cited.insert(other);
    }
  }
  for (const RuleId rule : cited) {
    out << "inline constexpr std::string_view " << identifier(directive.grammar[rule].name)
        << " = \"" << directive.grammar[rule].citation << "\";\n";
  }
}

void emit_rule_rows(const Directive& directive, std::ostream& out) {
  for (const RuleId rule : directive.rules(directive.words)) {
    const std::vector<bool> used = rules_used_by(directive.grammar, rule);
    out << "    {\"" << directive.grammar[rule].name << "\", \"" << directive.grammar[rule].citation
        << '"';
    for (const auto& [column, names] : directive.options) {
      out << ", " << std::ranges::any_of(directive.rules(names), [&](RuleId r) { return used[r]; });
    }
    out << "},\n";
  }
}

}  // namespace urigram::compiler

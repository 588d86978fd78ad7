#include <iomanip>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/cpp_text.hpp"
#include "compiler/generator/emit.hpp"

namespace urigram::compiler {
namespace {

struct Tags {
  std::string_view before;
  std::string_view after;
};

// The boundaries from which grammar/reference.re makes a Layout. A rule of RFC 3987 has the tags
// of its namesake.
Tags tags_of(std::string_view rule) {
  static const std::map<std::string_view, Tags> tags = {{"scheme", {"", " @scheme_end"}},
                                                        {"host", {"@host_begin ", " @host_end"}},
                                                        {"authority", {"", " @authority_end"}},
                                                        {"query", {"@query_begin ", ""}},
                                                        {"fragment", {"@fragment_begin ", ""}}};
  const auto entry = tags.find(rule.substr(rule.starts_with('i') ? 1 : 0));
  return entry == tags.end() ? Tags{} : entry->second;
}

class Re2cWriter {
 public:
  Re2cWriter(const Grammar& grammar, std::ostream& out)
      : grammar_(grammar), out_(out), defined_(grammar.size()) {}

  // re2c needs a name to be defined before it is used.
  void define(RuleId id) {
    if (defined_[id]) return;
    defined_[id] = true;
    const Definition& rule = grammar_[id];
    for_each_expression(rule.body, [this](const Expression& node) {
      if (node.kind == Expression::Kind::reference) define(node.rule);
    });
    const Tags tags = tags_of(rule.name);
    out_ << "  " << identifier(rule.name) << " = " << tags.before;
    write(rule.body);
    out_ << tags.after << ";\n";
  }

 private:
  void write(const Expression& node) {
    switch (node.kind) {
      case Expression::Kind::alternation: return write_list(node, " | ");
      case Expression::Kind::concatenation: return write_list(node, " ");
      case Expression::Kind::repetition: return write_repetition(node);
      case Expression::Kind::terminal: return write_terminal(node);
      case Expression::Kind::reference: out_ << identifier(grammar_[node.rule].name); return;
      case Expression::Kind::prose: throw GrammarError{"", node.position, "re2c cannot take prose"};
    }
  }

  void write_list(const Expression& node, std::string_view separator) {
    out_ << (node.children.empty() ? "(\"\"" : "(");
    for (const Expression& child : node.children) {
      if (&child != &node.children.front()) out_ << separator;
      write(child);
    }
    out_ << ')';
  }

  void write_repetition(const Expression& node) {
    out_ << '(';
    write(node.children.front());
    out_ << "){" << node.min << ',';
    if (node.max != Expression::unbounded) out_ << node.max;
    out_ << '}';
  }

  void write_terminal(const Expression& node) {
    out_ << '[';
    for (const Range& range : node.ranges) {
      write_value(range.first);
      if (range.last == range.first) continue;
      out_ << '-';
      write_value(range.last);
    }
    out_ << ']';
  }

  void write_value(std::uint32_t value) {
    const bool is_wide = value > 0x7F;
    out_ << (is_wide ? "\\U" : "\\x") << std::hex << std::setfill('0') << std::setw(is_wide ? 8 : 2)
         << value << std::dec;
  }

  const Grammar& grammar_;
  std::ostream& out_;
  std::vector<bool> defined_;
};

}  // namespace

void emit_re2c_rules(const Grammar& grammar, std::ostream& out) {
  out << "/*!re2c\n";
  Re2cWriter writer(grammar, out);
  for (const char* name : start_rules) writer.define(grammar.find(name).value());
  out << "*/\n";
}

}  // namespace urigram::compiler

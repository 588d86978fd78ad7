#pragma once

// The model of an ABNF grammar (RFC 5234): named rules, each a tree of expressions.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace urigram::compiler {

using RuleId = std::uint32_t;

/// The most parts that a compiled rule may have, with the rules that it uses written out.
inline constexpr std::size_t max_compiled_parts = 200'000;

/// Terminal values from `first` to `last`, inclusive.
struct Range {
  char32_t first;
  char32_t last;

  friend auto operator<=>(const Range&, const Range&) = default;
};

struct Position {
  std::size_t line = 1;
  std::size_t column = 1;
};

struct Expression {
  enum class Kind : std::uint8_t {
    alternation,    // One of `children`.
    concatenation,  // Each of `children` in turn. A quoted string is a concatenation of terminals.
    repetition,     // The only child, from `min` to `max` times. An option is 0 to 1.
    reference,      // The rule `rule`, which was written as `text`.
    terminal,       // One value in any of `ranges`.
    prose,          // `text`, which describes a syntax to people and matches nothing.
  };
  static constexpr std::uint32_t unbounded = UINT32_MAX;

  Kind kind = Kind::concatenation;
  Position position{};
  std::vector<Expression> children{};
  std::vector<Range> ranges{};
  std::string text{};
  RuleId rule = 0;
  std::uint32_t min = 0;
  std::uint32_t max = 0;
};

struct GrammarError {
  std::string file;
  Position position;
  std::string cause;

  /// "file:line:column: cause", or "file: cause" if the line is 0.
  std::string message() const;
};

struct Definition {
  /// An error at the rule's name.
  GrammarError error(std::string cause) const { return {file, position, std::move(cause)}; }

  std::string name;
  Expression body;
  /// Such as "RFC 3986 section 3.1": the last comment above the rule that is just a citation.
  std::string citation;
  std::string file;
  Position position;
};

/// What a terminal value above 127 stands for (RFC 5234 section 2.4).
enum class Encoding : std::uint8_t { utf8, octets };

/// The name in lower case, since names ignore case (RFC 5234 section 2.1).
std::string rule_key(std::string_view name);

class Grammar {
 public:
  /// A new rule hides an older one of the same name, which the rules that used it go on using.
  RuleId add(Definition definition);

  std::optional<RuleId> find(std::string_view name) const;

  std::size_t size() const { return rules_.size(); }
  const Definition& operator[](RuleId rule) const { return rules_[rule]; }
  Definition& operator[](RuleId rule) { return rules_[rule]; }

  Encoding encoding = Encoding::utf8;

 private:
  std::vector<Definition> rules_;
  std::map<std::string, RuleId> by_name_;
};

/// Calls `visit` on `root` and each expression in it, without following references.
template <class Node, class Visitor>
void for_each_expression(Node& root, const Visitor& visit) {
  visit(root);
  for (auto& child : root.children) for_each_expression(child, visit);
}

/// Whether two expressions are written alike, but for layout and comments.
bool have_same_form(const Expression& a, const Expression& b);

/// For each rule of the grammar, whether `rule` refers to it, directly or through others.
std::vector<bool> rules_used_by(const Grammar& grammar, RuleId rule);

/// The same values in ascending order, with ranges that touch or overlap joined.
std::vector<Range> merged(std::vector<Range> ranges);

}  // namespace urigram::compiler

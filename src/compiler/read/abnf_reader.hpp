#pragma once

// What the lexer (grammar/abnf.re) and the parser (grammar/abnf.y) call as they read one file.
// A mistake is thrown as a GrammarError, which read_abnf returns.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

struct Name {
  std::string text;
  Position position;
};

/// The start of a rule: its name, and "=" or "=/".
struct Heading {
  Name name;
  std::string citation;
  bool incremental = false;
};

struct Repeat {
  std::uint32_t min = 0;
  std::uint32_t max = 0;
};

/// The lexer's place in the text, and the values of its tokens.
class AbnfScanner {
 public:
  AbnfScanner(std::string_view text, std::string file);

  [[noreturn]] void fail(const std::string& cause) const { fail(position(), cause); }
  [[noreturn]] void fail(Position at, const std::string& cause) const;
  const std::string& file() const { return file_; }

  char peek() const { return cursor < text_.size() ? text_[cursor] : '\0'; }
  bool at_end() const { return token_begin_ == text_.size(); }
  std::string_view token() const { return text_.substr(token_begin_, cursor - token_begin_); }
  Position position() const { return position_; }
  void start_token();

  void cite();
  Heading heading(std::size_t name_end);
  /// Checks that a token inside a rule is indented further than the rule's name.
  void continue_rule() const;
  void open_group();
  void close_group() { --depth_; }

  Repeat repeat() const;
  Expression string(bool case_sensitive) const;
  Expression number(int base) const;
  Expression reference() const;
  Expression prose() const;

  std::size_t cursor = 0;
  std::size_t marker = 0;

 private:
  std::uint32_t value_of(std::string_view digits, int base, std::uint32_t limit) const;
  Expression terminal(std::vector<Range> ranges) const;

  std::string_view text_;
  std::string file_;
  std::size_t token_begin_ = 0;
  Position position_;
  std::size_t indent_ = 0;
  bool first_on_line_ = true;
  std::size_t rule_indent_ = 0;
  int depth_ = 0;
  std::string citation_;
};

class GrammarBuilder {
 public:
  GrammarBuilder(Grammar base, const AbnfScanner& scanner);

  void define(Heading heading, Expression body);
  Grammar finish() &&;

 private:
  void resolve(Expression& expression, RuleId within) const;

  const Grammar base_;
  Grammar grammar_;
  const AbnfScanner& scanner_;
};

/// An alternation or concatenation of `parts`; a single part is returned as it is.
Expression combined(Expression::Kind kind, std::vector<Expression> parts);
Expression repeated(Repeat repeat, Expression element);

}  // namespace urigram::compiler

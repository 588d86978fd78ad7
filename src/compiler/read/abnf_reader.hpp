#pragma once

// What the lexer (grammar/abnf.re) and the parser (grammar/abnf.y) call as they read one file.
// A mistake is thrown as a GrammarError, which read_statements returns.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/read/abnf.hpp"

namespace urigram::compiler {

struct Repeat {
  std::uint32_t min = 0;
  std::uint32_t max = 0;
};

/// The lexer's place in the text, and the values of its tokens.
class AbnfScanner {
 public:
  AbnfScanner(std::string_view text, std::string file, SourceKind kind, std::size_t first_line);

  [[noreturn]] void fail(const std::string& cause) const { fail(position(), cause); }
  [[noreturn]] void fail(Position at, const std::string& cause) const;
  /// For what only a specification may write.
  void allow_older_notation(const std::string& advice) const;

  char peek() const { return cursor < text_.size() ? text_[cursor] : '\0'; }
  bool at_end() const { return token_begin_ == text_.size(); }
  std::string_view token() const { return text_.substr(token_begin_, cursor - token_begin_); }
  Position position() const { return position_; }
  void start_token();

  void cite();
  /// The start of a rule: its name, and "=" or "=/".
  Statement heading(std::size_t name_end);
  /// Checks that a token inside a rule is indented further than the rule's name.
  void continue_rule() const;
  void open_group();
  void close_group() { --depth_; }
  void open_list();
  void close_list() { is_in_list_ = false; }

  /// A count such as `1*3`, with `mark` between its two numbers.
  Repeat repeat(char mark) const;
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
  SourceKind kind_;
  std::size_t token_begin_ = 0;
  Position position_;
  std::size_t indent_ = 0;
  bool first_on_line_ = true;
  std::size_t rule_indent_ = 0;
  int depth_ = 0;
  bool is_in_list_ = false;
  std::string citation_;
};

/// An alternation or concatenation of `parts`; a single part is returned as it is.
Expression combined(Expression::Kind kind, std::vector<Expression> parts);
Expression repeated(Repeat repeat, Expression element);
/// HTTP's `1#element`, as a sender must write it (RFC 9110 section 5.6.1.1).
Expression listed(Repeat count, Expression element);

}  // namespace urigram::compiler

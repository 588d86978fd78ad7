#include <algorithm>
#include <charconv>
#include <utility>

#include "compiler/read/abnf_reader.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

// Expressions are walked by recursion.
constexpr int max_group_depth = 64;
// Every vector repeats the name and the citation of its rule.
constexpr std::size_t max_label_size = 255;
constexpr std::size_t tab_width = 8;

}  // namespace

AbnfScanner::AbnfScanner(std::string_view text, std::string file, SourceKind kind,
                         std::size_t first_line)
    : text_(text), file_(std::move(file)), kind_(kind), position_{first_line} {
  text_ = utf8::without_byte_order_mark(text_);
}

void AbnfScanner::fail(Position at, const std::string& cause) const {
  throw GrammarError{file_, at, cause};
}

void AbnfScanner::allow_older_notation(const std::string& advice) const {
  if (kind_ != SourceKind::specification) fail(advice);
}

void AbnfScanner::start_token() {
  for (const char c : token()) {
    ++position_.column;
    if (c == '\n') {
      position_ = {position_.line + 1, 1};
      indent_ = 0;
      first_on_line_ = true;
    } else if (c == '\t') {
      indent_ += tab_width - indent_ % tab_width;
    } else if (c == ' ') {
      ++indent_;
    } else {
      first_on_line_ = false;
    }
  }
  token_begin_ = cursor;
}

void AbnfScanner::cite() {
  std::string_view comment = token().substr(token().find('R'));
  comment = comment.substr(0, comment.find_last_not_of(" \t") + 1);
  if (first_on_line_ && comment.size() <= max_label_size) citation_ = comment;
}

Statement AbnfScanner::heading(std::size_t name_end) {
  if (!first_on_line_) fail("a rule must start on a line of its own");
  rule_indent_ = indent_;
  const std::string name(token().substr(0, name_end - token_begin_));
  if (name.size() > max_label_size) {
    fail("the name is longer than " + std::to_string(max_label_size) + " characters");
  }
  return {{name, {}, citation_, file_, position_}, token().ends_with('/')};
}

void AbnfScanner::continue_rule() const {
  if (kind_ == SourceKind::abnf && first_on_line_ && indent_ <= rule_indent_) {
    fail("expected a rule's name and \"=\"; to continue the rule above, indent this line");
  }
}

void AbnfScanner::open_group() {
  if (++depth_ <= max_group_depth) return;
  fail("groups nest more than " + std::to_string(max_group_depth) + " deep");
}

void AbnfScanner::open_list() {
  // A list holds its element twice, so each level of nesting would double the grammar.
  if (std::exchange(is_in_list_, true)) fail("a list in a list needs a rule of its own");
}

std::uint32_t AbnfScanner::value_of(std::string_view digits, int base, std::uint32_t limit) const {
  std::uint32_t value = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (read.ec != std::errc{} || value > limit) fail("the number is too large");
  return value;
}

Repeat AbnfScanner::repeat(char mark) const {
  const auto count = [this](std::string_view digits, std::uint32_t otherwise) {
    return digits.empty() ? otherwise : value_of(digits, 10, Expression::unbounded - 1);
  };
  const std::size_t middle = token().find(mark);
  const std::uint32_t min = count(token().substr(0, middle), 0);
  if (middle == std::string_view::npos) return {min, min};
  const std::uint32_t max = count(token().substr(middle + 1), Expression::unbounded);
  if (min > max) fail("the least count is greater than the greatest");
  return {min, max};
}

Expression AbnfScanner::terminal(std::vector<Range> ranges) const {
  return {.kind = Expression::Kind::terminal,
          .position = position_,
          .ranges = merged(std::move(ranges))};
}

Expression AbnfScanner::string(bool case_sensitive) const {
  const auto only = [](char c) {
    return Range{static_cast<char32_t>(c), static_cast<char32_t>(c)};
  };
  const std::string_view quoted = token().substr(token().find('"'));
  std::vector<Expression> characters;
  for (const char c : quoted.substr(1, quoted.size() - 2)) {
    characters.push_back(case_sensitive
                             ? terminal({only(c)})
                             : terminal({only(ascii::to_upper(c)), only(ascii::to_lower(c))}));
  }
  return combined(Expression::Kind::concatenation, std::move(characters));
}

Expression AbnfScanner::number(int base) const {
  const auto value = [&](std::string_view digits) -> char32_t {
    return value_of(digits, base, 0x10FFFF);
  };
  std::string_view rest = token().substr(2);
  if (const std::size_t dash = rest.find('-'); dash != std::string_view::npos) {
    const Range range{value(rest.substr(0, dash)), value(rest.substr(dash + 1))};
    if (range.first > range.last) fail("the range ends before it starts");
    return terminal({range});
  }
  std::vector<Expression> values;
  for (std::size_t dot = 0; dot != std::string_view::npos; rest.remove_prefix(dot + 1)) {
    dot = rest.find('.');
    const char32_t next = value(rest.substr(0, dot));
    values.push_back(terminal({{next, next}}));
  }
  return combined(Expression::Kind::concatenation, std::move(values));
}

Expression AbnfScanner::reference() const {
  return {.kind = Expression::Kind::reference, .position = position_, .text = std::string(token())};
}

Expression AbnfScanner::prose() const {
  std::string text(token().substr(1, token().size() - 2));
  std::ranges::replace(text, '\n', ' ');
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  text.erase(std::unique(text.begin(), text.end(), are_spaces), text.end());
  return {.kind = Expression::Kind::prose, .position = position_, .text = std::move(text)};
}

}  // namespace urigram::compiler

#pragma once

// The expansion of a URI template, one variable at a time (RFC 6570 section 3 and Appendix A).

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <urigram/template.hpp>

#include "text/text_buffer.hpp"

namespace urigram::templates {

using detail::Varspec;

inline std::size_t count_varspecs(std::string_view valid_template) {
  std::size_t count = 0;
  detail::for_each_varspec(valid_template, [&](const Varspec& /*varspec*/) { ++count; });
  return count;
}

/// A column of the table in RFC 6570 Appendix A.
struct Operator {
  /// Before the expression's first defined value, or 0.
  char first = 0;
  char separator = ',';
  bool is_named = false;
  /// Whether an empty value still has the `=` after its name.
  bool is_form = false;
  bool allows_reserved = false;
};

constexpr Operator operator_of(char op) noexcept {
  switch (op) {
    case '+': return {.allows_reserved = true};
    case '#': return {.first = op, .allows_reserved = true};
    case '.':
    case '/': return {.first = op, .separator = op};
    case ';': return {.first = op, .separator = op, .is_named = true};
    case '?':
    case '&': return {.first = op, .separator = '&', .is_named = true, .is_form = true};
    default: return {};
  }
}

class Expansion final : private detail::MemberVisitor {
 public:
  static constexpr std::size_t nowhere = SIZE_MAX;

  /// Literals are copied as they are if the whole template is ASCII.
  explicit Expansion(bool is_ascii_template) noexcept : is_ascii_template_(is_ascii_template) {}

  void add_literal(std::string_view literal);
  /// Without the literal before it.
  void add_variable(const Varspec& varspec, const TemplateValue& value);

  std::string_view text() const noexcept { return out_.view(); }
  /// Once there is one, no more values are added.
  const std::optional<Error>& error() const noexcept { return error_; }

  /// Where in the text the first empty or undefined value stands, or `nowhere`.
  std::size_t first_gap() const noexcept { return first_gap_; }
  /// Whether a value is short and starts with a dot.
  bool has_dots() const noexcept { return has_dots_; }

 private:
  void visit(std::optional<std::string_view> key, std::string_view value) override;

  void start_item();
  void end_name(std::string_view value);
  void write_value(std::string_view value);
  void write_escaped(std::string_view value);
  void note_gap() noexcept { first_gap_ = std::min(first_gap_, out_.size()); }
  void put(char c);
  void refuse_size();
  void refuse_members(const Varspec& varspec);

  const Varspec* varspec_ = nullptr;
  Operator operator_;
  bool expression_has_items_ = false;
  bool variable_has_members_ = false;
  bool is_ascii_template_;
  bool has_dots_ = false;
  std::size_t members_ = 0;
  std::size_t first_gap_ = nowhere;
  std::optional<Error> error_;
  TextBuffer out_;
};

/// An `invalid_argument` at the variable. Its message is "the value of NAME " and then `problem`.
Error value_error(const Varspec& varspec, std::string_view problem);

}  // namespace urigram::templates

#pragma once

// Reading a URI template, at run time or in a constant expression. The table and the delimiters
// come from grammar/uri-template.abnf.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <urigram/detail/template_table.hpp>

namespace urigram::detail {

/// A variable as an expression names it (RFC 6570 section 2.3), with the literal text before it:
/// `/a{?b,c:3}` has `/a` with `b`, and then nothing with `c`.
struct Varspec {
  std::string_view literal{};
  /// Empty in a placeholder such as `{}`.
  std::string_view name{};
  /// Of the name, in the template.
  std::size_t offset = 0;
  /// 0 without a prefix modifier.
  std::uint16_t max_length = 0;
  /// The expression's operator, or 0.
  char op = 0;
  bool explodes = false;
  bool starts_expression = false;
};

constexpr bool matches_rule(Table::State rule, char c) noexcept {
  return template_table::table.next(rule, c) != Table::dead;
}

/// The number that `digits` spell, if they are one to four digits.
constexpr std::optional<std::uint16_t> small_number(std::string_view digits) noexcept {
  if (digits.empty() || digits.size() > 4) return std::nullopt;
  unsigned number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = 10 * number + static_cast<unsigned>(digit - '0');
  }
  return static_cast<std::uint16_t>(number);
}

/// Calls `visit` with each `Varspec` of a valid template, and returns the literal after the last.
template <class Visit>
constexpr std::string_view for_each_varspec(std::string_view text, Visit visit) {
  using namespace template_table;
  for (std::size_t at = 0;;) {
    const std::size_t brace = text.find(before_expression, at);
    if (brace == std::string_view::npos) return text.substr(at);
    std::string_view literal = text.substr(at, brace - at);
    at = brace + 1;
    const char op = matches_rule(any_operator, text[at]) ? text[at++] : '\0';
    for (bool is_first = true; is_first || text[at - 1] != after_expression; is_first = false) {
      Varspec varspec{.literal = literal, .offset = at, .op = op, .starts_expression = is_first};
      std::size_t colon = 0;
      for (; text[at] != after_expression && text[at] != between_varspecs; ++at) {
        if (text[at] == before_max_length) colon = at;
      }
      varspec.explodes = text[at - 1] == explode;
      const std::size_t end = colon != 0 ? colon : at - (varspec.explodes ? 1 : 0);
      varspec.name = {text.data() + varspec.offset, end - varspec.offset};
      if (colon != 0) {
        varspec.max_length = small_number(text.substr(colon + 1, at - colon - 1)).value_or(0);
      }
      visit(varspec);
      literal = {};
      ++at;
    }
  }
}

/// Which argument of a positional call the `count`th varspec takes: `{1}` takes the second.
constexpr std::size_t position_of(const Varspec& varspec, std::size_t count) noexcept {
  const std::optional<std::uint16_t> number = small_number(varspec.name);
  return number ? *number : count;
}

}  // namespace urigram::detail

// No constant expression can call these. So a compiler that checks a faulty template stops at one,
// and its message has the name.
namespace urigram::invalid_uri_template {
inline void an_expression_lacks_its_closing_brace() {}
inline void a_character_outside_the_braces_is_not_allowed() {}
inline void a_name_or_a_modifier_in_braces_is_malformed() {}
inline void a_prefix_length_must_be_from_1_to_9999() {}
inline void the_operator_is_reserved_for_extensions() {}
inline void there_are_more_variables_than_arguments() {}
inline void an_argument_is_not_used() {}
inline void to_use_an_argument_twice_number_the_variables_from_0() {}
inline void number_all_the_variables_or_none() {}
}  // namespace urigram::invalid_uri_template

namespace urigram::detail {

consteval void check_template_syntax(std::string_view text, Table::State start) {
  using namespace template_table;
  const Table::Progress stop = table.advance({start}, text);
  if (!table.accepts(stop, text)) {
    const Label label = label_of(stop.state);
    if (label == Label::literals) {
      invalid_uri_template::a_character_outside_the_braces_is_not_allowed();
    } else if (stop.offset == text.size() || text[stop.offset] == before_expression) {
      invalid_uri_template::an_expression_lacks_its_closing_brace();
    } else if (label == Label::max_length) {
      invalid_uri_template::a_prefix_length_must_be_from_1_to_9999();
    } else {
      invalid_uri_template::a_name_or_a_modifier_in_braces_is_malformed();
    }
  }
  for_each_varspec(text, [](const Varspec& varspec) {
    if (matches_rule(op_reserve, varspec.op)) {
      invalid_uri_template::the_operator_is_reserved_for_extensions();
    }
  });
}

template <std::size_t Arguments>
consteval void check_template_arguments(std::string_view text) {
  std::optional<std::string_view> names[Arguments + 1];
  std::size_t count = 0;
  std::size_t numbered = 0;
  for_each_varspec(text, [&](const Varspec& varspec) {
    const std::size_t position = position_of(varspec, count++);
    if (small_number(varspec.name)) {
      ++numbered;
    } else if (!varspec.name.empty()) {
      for (const std::optional<std::string_view>& name : names) {
        if (name != varspec.name) continue;
        invalid_uri_template::to_use_an_argument_twice_number_the_variables_from_0();
      }
    }
    if (numbered != 0 && numbered != count) {
      invalid_uri_template::number_all_the_variables_or_none();
    }
    if (position >= Arguments) invalid_uri_template::there_are_more_variables_than_arguments();
    names[position] = std::optional(varspec.name);
  });
  for (std::size_t position = 0; position != Arguments; ++position) {
    if (!names[position]) invalid_uri_template::an_argument_is_not_used();
  }
}

}  // namespace urigram::detail

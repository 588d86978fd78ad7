#include "templates/expansion.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "generated/characters.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace templates {
namespace {

constexpr CharSet uri_chars = chars::unreserved | chars::reserved;

/// What literals, `+` and `#` leave as it is (RFC 6570 sections 3.1 and 3.2.1).
constexpr percent::Kept uri_syntax = [] {
  percent::Kept kept(uri_chars);
  kept.escapes = true;
  return kept;
}();

/// The size of the escapes that spell the first character of `text`, which starts with one.
std::size_t escaped_character_size(std::string_view text) noexcept {
  std::array<char, 4> bytes{};
  std::size_t count = 0;
  for (; count < bytes.size() && percent::starts_with_escape(text); ++count) {
    bytes[count] = percent::byte_of(text.data());
    text.remove_prefix(percent::escape_size);
  }
  return percent::escape_size * std::max<std::size_t>(utf8::decode({bytes.data(), count}).size, 1);
}

/// The first characters of a value. Where escapes are kept, those of one character count as one
/// (RFC 6570 section 3.2.1).
std::string_view prefix_of(std::string_view value, std::size_t characters, bool keeps_escapes) {
  std::string_view rest = value;
  for (; characters != 0 && !rest.empty(); --characters) {
    rest.remove_prefix(keeps_escapes && percent::starts_with_escape(rest)
                           ? escaped_character_size(rest)
                           : std::max<std::size_t>(utf8::decode(rest).size, 1));
  }
  return value.substr(0, value.size() - rest.size());
}

/// The fewest digits that read back as `number`, with an exponent only where JSON writers use one.
template <class Real>
char* write_real(char* begin, char* end, Real number) noexcept {
  const bool is_moderate = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e21);
  const auto format = is_moderate ? std::chars_format::fixed : std::chars_format::scientific;
  return std::to_chars(begin, end, number, format).ptr;
}

}  // namespace

Error value_error(const Varspec& varspec, std::string_view problem) {
  constexpr std::size_t most_quoted = 100;
  const std::string name = varspec.name.empty()
                               ? "the placeholder at byte " + std::to_string(varspec.offset)
                               : '"' + std::string(varspec.name.substr(0, most_quoted)) + '"';
  return {ErrorCode::invalid_argument, varspec.offset, Component::none,
          "the value of " + name + " " + std::string(problem)};
}

inline void Expansion::put(char c) {
  char* const at = out_.room(1);
  *at = c;
  out_.end_at(at + 1);
}

void Expansion::refuse_size() {
  if (error_) return;
  error_.emplace(ErrorCode::too_long, 0, Component::none,
                 "the expansion is longer than " + std::to_string(max_expansion_size >> 20U) +
                     " MiB, which is the limit");
}

void Expansion::refuse_members(const Varspec& varspec) {
  if (error_) return;
  error_.emplace(ErrorCode::too_long, varspec.offset, Component::none,
                 "the expansion reads more than " + std::to_string(max_expansion_size) +
                     " members of lists, which is the limit");
}

void Expansion::add_literal(std::string_view literal) {
  is_ascii_template_ ? out_.write(literal) : out_.write_encoded(literal, uri_syntax);
  if (out_.size() > max_expansion_size) refuse_size();
}

inline void Expansion::start_item() {
  const char delimiter = expression_has_items_ ? operator_.separator : operator_.first;
  if (delimiter != 0) put(delimiter);
  expression_has_items_ = true;
}

inline void Expansion::end_name(std::string_view value) {
  if (!value.empty() || operator_.is_form) put('=');
}

inline void Expansion::write_value(std::string_view value) {
  constexpr std::size_t longest_short_value = 32;
  if (value.size() <= 2) {
    if (value.empty()) note_gap();
    has_dots_ |= value.starts_with('.');
  }
  // Most values are short and need no escape, and the vector search would not repay its call.
  if (value.size() <= longest_short_value) {
    const CharSet& kept = operator_.allows_reserved ? uri_chars : chars::unreserved;
    char* to = out_.room(value.size());
    std::size_t size = 0;
    for (; size < value.size() && kept.contains(value[size]); ++size) to[size] = value[size];
    out_.end_at(to + size);
    value.remove_prefix(size);
  }
  if (!value.empty()) write_escaped(value);
}

void Expansion::write_escaped(std::string_view value) {
  if (out_.size() + value.size() > max_expansion_size) return refuse_size();
  out_.write_encoded(value, operator_.allows_reserved ? uri_syntax : chars::unreserved);
}

void Expansion::add_variable(const Varspec& varspec, const TemplateValue& value) {
  if (error_) return;
  if (varspec.starts_expression) {
    operator_ = operator_of(varspec.op);
    expression_has_items_ = false;
  }
  if (const std::optional<std::string_view> text = value.text()) {
    start_item();
    if (operator_.is_named) {
      out_.write(varspec.name);
      end_name(*text);
    }
    write_value(varspec.max_length == 0
                    ? *text
                    : prefix_of(*text, varspec.max_length, operator_.allows_reserved));
    return;
  }
  varspec_ = &varspec;
  variable_has_members_ = false;
  // Undefined members write nothing, so the size alone would not bound the time.
  members_ += value.visit_members(*this);
  if (members_ > max_expansion_size) refuse_members(varspec);
  if (!variable_has_members_) note_gap();
}

void Expansion::visit(std::optional<std::string_view> key, std::string_view value) {
  if (out_.size() > max_expansion_size) refuse_size();
  if (error_) return;
  const Varspec& varspec = *varspec_;
  const bool is_first = !std::exchange(variable_has_members_, true);
  if (varspec.max_length != 0) {
    error_ = value_error(varspec, "has members, so it can have no prefix (RFC 6570 section 2.4.1)");
  } else if (varspec.explodes) {
    start_item();
    if (key) write_value(*key);
    if (operator_.is_named) {
      if (!key) out_.write(varspec.name);
      end_name(value);
    } else if (key) {
      put('=');
    }
  } else {
    is_first ? start_item() : put(',');
    if (is_first && operator_.is_named) out_.write(varspec.name, "=");
    if (key) {
      write_value(*key);
      put(',');
    }
  }
  write_value(value);
}

}  // namespace templates

void TemplateValue::set_number(float number) noexcept {
  end_digits_at(templates::write_real(digits_.data(), digits_.data() + digits_.size(), number));
}

void TemplateValue::set_number(double number) noexcept {
  end_digits_at(templates::write_real(digits_.data(), digits_.data() + digits_.size(), number));
}

}  // namespace urigram

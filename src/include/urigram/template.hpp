#pragma once

// URI templates (RFC 6570, level 4).
//
// Expanding fails with `invalid_argument` where values would change what the template says: where
// they would make a dot segment, as `..` would in `/users/{id}`, or where an empty one would move
// text into the scheme or the authority, as in `/{a}/{b}`. Only `{+name}` and `{#name}` take a
// value as URI syntax. It also fails at a prefix of a list, and with `too_long`. The offset of an
// error is in the template, unless its message says otherwise.

#include <urigram/portability.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <urigram/detail/template_syntax.hpp>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/template_value.hpp>
#include <vector>

namespace urigram {

/// In bytes. A short template can repeat a long value very many times.
inline constexpr std::size_t max_expansion_size = std::size_t{64} << 20U;

/// Whether `text` matches `URI-Template`. That rule has the reserved operators too, as in `{!a}`.
URIGRAM_API Status check_template(std::string_view text);

/// A template in a string literal or another constant. An invalid one does not compile.
struct TemplateLiteral {
  template <std::convertible_to<std::string_view> Text>
  consteval TemplateLiteral(const Text& literal) : text(literal) {
    detail::check_template_syntax(text, detail::template_table::uri_template);
  }

  std::string_view text;
};

/// The same for a call with positional arguments, which the template must use exactly.
template <std::size_t Arguments>
struct PositionalTemplate {
  template <std::convertible_to<std::string_view> Text>
  consteval PositionalTemplate(const Text& literal) : text(literal) {
    detail::check_template_syntax(text, detail::template_table::positional_template);
    detail::check_template_arguments<Arguments>(text);
  }

  std::string_view text;
};

/// A parsed template, with its own copy of the text. Copies are cheap, and threads may share one.
class URIGRAM_API UriTemplate {
 public:
  explicit UriTemplate(TemplateLiteral literal);

  /// Refuses the operators that RFC 6570 section 2.2 reserves, such as the `!` of `{!a}`.
  static Result<UriTemplate> parse(std::string_view text);

  /// Moving copies, so that no template is ever empty.
  UriTemplate(const UriTemplate&) = default;
  UriTemplate& operator=(const UriTemplate&) = default;

  std::string_view str() const noexcept URIGRAM_LIFETIMEBOUND;

  /// Each name once, in the order of first use.
  std::vector<std::string> variables() const;

  /// A variable that is not given is undefined, and one that the template lacks is ignored. Fails
  /// if the result is no URI reference, as with `http://h:{port}` and a port of `x`.
  Result<Reference> expand(const TemplateVariables& variables) const;

  /// These reuse the memory of `out`. A value may be a view of it, and a failure leaves it as is.
  Status expand(const TemplateVariables& variables, Reference& out) const;
  /// This one gives the expansion whether or not it is a URI reference, as RFC 6570 does.
  Status expand(const TemplateVariables& variables, std::string& out) const;

 private:
  struct Parsed;

  explicit UriTemplate(std::shared_ptr<const Parsed> parsed) noexcept;

  std::shared_ptr<const Parsed> parsed_;
};

namespace detail {
URIGRAM_API Result<Reference> expand_positional(std::string_view valid,
                                                std::span<const TemplateValue> values);
}

/// `expand("/users/{id}{?page}", {{"id", id}, {"page", 2}})`. A name that the template lacks is
/// taken for a slip, and fails with `invalid_argument`.
URIGRAM_API Result<Reference> expand(TemplateLiteral literal,
                                     std::initializer_list<TemplateVariable> variables);

/// `expand("/users/{}{?page}", id, 2)`. Each variable takes the next argument, and needs no name
/// unless its operator writes it. Or they are all numbered: `{1}/{0}`.
template <class... Values>
requires(detail::Expandable<Values>&&...) Result<Reference> expand(
    PositionalTemplate<sizeof...(Values)> literal, const Values&... values) {
  const std::array<TemplateValue, sizeof...(Values)> arguments{TemplateValue(values)...};
  return detail::expand_positional(literal.text, arguments);
}

}  // namespace urigram

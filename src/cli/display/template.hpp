#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/schemes.hpp>
#include <urigram/view.hpp>
#include <vector>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// The format string of `parse --get`, such as "{host} {path:decoded}", cut into its parts.
struct Format {
  struct Part {
    bool is_field = false;
    /// The literal, or what stands between the braces.
    std::string text{};
    /// Of a field, for the input at hand.
    std::string_view value{};
  };

  /// Throws `CommandError` for a mistake.
  explicit Format(std::string_view format);

  void write(Output& out) const {
    for (const Part& part : parts) part.is_field ? out << Untrusted{part.value} : out << part.text;
  }

  std::vector<Part> parts;
  bool has_tab = false;
};

/// Fills in a format whose fields are the parts of a reference.
class Template {
 public:
  /// Throws `CommandError` for an unknown field. `format` must outlive this.
  Template(Format& format, Schemes schemes);

  /// An absent part is empty. Fails if a {fields.RULE} is asked of a reference that breaks its
  /// scheme's profile.
  Status fill(const View& reference);

  /// The decoded fields of that reference, run together.
  std::string_view decoded() const noexcept { return decoded_; }

 private:
  struct Field {
    enum class Kind : std::uint8_t {
      component,
      parameter,
      scheme_field,
      host_kind,
      input,
      origin,
      target,
      effective_port
    };

    Kind kind = Kind::component;
    /// The parameter's key, or the rule of a scheme's field.
    std::string name{};
    Component component = Component::none;
    /// If it is to be decoded, what a + stands for.
    std::optional<Plus> decoding{};
    Format::Part* part = nullptr;
    /// Holds a value that is no part of the reference's text.
    std::string storage{};
  };

  Field field_named(std::string_view name) const;
  std::string_view value_of(Field& field, const View& reference) const;

  Schemes schemes_;
  std::vector<Field> fields_;
  std::string decoded_;
};

/// The prefix by which the command line names a query parameter, as in `query.id`.
inline constexpr std::string_view parameter_prefix = "query.";

/// What `parse --get` can show and `edit` can change.
inline constexpr std::string_view part_names =
    "scheme, authority, userinfo, user, password, host, port, path, query, query.KEY, fragment";

}  // namespace urigram::cli

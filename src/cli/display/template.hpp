#pragma once

#include <cstdint>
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
  };

  /// Throws `CommandError` for a mistake.
  explicit Format(std::string_view format);

  std::vector<Part> parts;
  bool has_tab = false;
};

/// A format whose fields are the parts of a reference.
class Template {
 public:
  /// Throws `CommandError` for a mistake.
  Template(const Format& format, Schemes schemes);

  /// If there are any {fields.RULE}, this must look them up before `decode` is called.
  bool has_scheme_fields() const noexcept { return has_scheme_fields_; }
  Status find_scheme_fields(const View& reference);

  /// Looks up the fields that are decoded, and returns them run together, to be looked over.
  std::string_view decode(const View& reference);

  /// Writes the reference that `decode` was last given. What is absent is written as nothing.
  void write(const View& reference, Output& out) const;

  bool has_tab() const noexcept { return has_tab_; }

 private:
  struct Piece {
    enum class Kind : std::uint8_t {
      literal,
      component,
      parameter,
      scheme_field,
      host_kind,
      whole,
      origin,
      target,
      effective_port
    };
    enum class Decoding : std::uint8_t { none, percent, form };

    Kind kind = Kind::literal;
    /// The literal, the parameter's key, or the rule of a scheme's field.
    std::string text{};
    Component component = Component::none;
    Decoding decoding = Decoding::none;
    /// Where its value ends in `decoded_`.
    std::size_t decoded_end = 0;
    std::string scheme_field{};
  };

  Piece field(std::string_view name);
  std::string_view as_written(const Piece& piece, const View& reference) const;

  Schemes schemes_;
  /// The value of a field that is no part of the reference's text.
  mutable std::string derived_;
  std::vector<Piece> pieces_;
  std::string decoded_;
  bool has_tab_ = false;
  bool has_scheme_fields_ = false;
};

/// The prefix by which the command line names a query parameter, as in `query.id`.
inline constexpr std::string_view parameter_prefix = "query.";

/// What `parse --get` can show and `edit` can change.
inline constexpr std::string_view part_names =
    "scheme, authority, userinfo, user, password, host, port, path, query, query.KEY, fragment";

}  // namespace urigram::cli

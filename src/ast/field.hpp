#pragma once

// The names of the tree's fields, and the way to one of them from the root.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/error.hpp>
#include <vector>

namespace urigram::ast {

enum class Field : std::uint8_t {
  scheme,
  authority,
  user_info,
  host,
  port,
  path,
  query,
  fragment,
  literal,
  octets,
  domain,
  ip_address,
  sri,
  // These two have no name.
  part,
  document,
};

inline constexpr auto field_names = std::to_array<std::string_view>({
    "scheme", "authority", "user-info", "host", "port", "path", "query",  //
    "fragment", "literal", "octets", "domain", "ip-address", "sri",       //
});

constexpr std::string_view name_of(Field field) noexcept {
  return field_names[static_cast<std::size_t>(field)];
}

constexpr std::optional<Field> field_named(std::string_view name) noexcept {
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (field_names[i] == name) return static_cast<Field>(i);
  }
  return std::nullopt;
}

struct Step {
  Field field;
  /// Which part of a text; 0 for a named field.
  std::uint32_t index = 0;

  bool operator==(const Step&) const = default;
};

/// Such as "sri.query[1].literal".
std::string path_text(std::span<const Step> path);

Component component_at(std::span<const Step> path) noexcept;

/// A rule that a tree breaks, and where.
struct Fault {
  ErrorCode code;
  std::string cause;
  std::vector<Step> path;
};

std::string too_deep_cause();
std::string too_many_cause();

/// The start of a user's text, in quotes and safe to print.
std::string quoted(std::string_view text);

}  // namespace urigram::ast

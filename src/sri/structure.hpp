#pragma once

// Which fields may stand in which, in either syntax.

#include <urigram/portability.h>

#include <cstdint>
#include <initializer_list>
#include <string>

#include "ast/field.hpp"

namespace urigram::sri {

using ast::Field;

class FieldSet {
 public:
  FieldSet() = default;
  constexpr FieldSet(std::initializer_list<Field> fields) noexcept : bits_(0) {
    for (const Field field : fields) insert(field);
  }

  static constexpr FieldSet none() noexcept { return std::initializer_list<Field>{}; }

  constexpr bool empty() const noexcept { return bits_ == 0; }
  constexpr bool contains(Field field) const noexcept { return (bits_ & bit(field)) != 0; }
  constexpr void insert(Field field) noexcept { bits_ |= bit(field); }

  /// Such as "user-info, host or port".
  std::string names() const;

 private:
  static constexpr std::uint16_t bit(Field field) noexcept {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(field));
  }

  std::uint16_t bits_;
};

/// What may stand in `field`. `owner` is the field of the text that it belongs to, if there is one.
URIGRAM_ALWAYS_INLINE constexpr FieldSet fields_within(Field field, Field owner) noexcept {
  using enum Field;
  const bool may_embed = owner == path || owner == query;
  switch (field) {
    case document: return {sri};
    case sri: return {scheme, authority, path, query, fragment};
    case authority: return {user_info, host, port};
    case host: return {domain, ip_address};
    case part:
      return may_embed ? FieldSet{literal, octets, domain, sri} : FieldSet{literal, octets};
    case literal: return may_embed ? FieldSet{sri} : FieldSet::none();
    default: return FieldSet::none();
  }
}

/// Whether `field` holds exactly one of the fields that it may hold.
constexpr bool is_choice(Field field) noexcept {
  using enum Field;
  return field == document || field == host || field == part || field == literal;
}

/// The path of an identifier that states none.
constexpr std::string_view default_path(bool has_authority) noexcept {
  return has_authority ? "/" : "";
}

/// A port is written as a number if this is true, and else as a string.
bool is_port_number(std::string_view digits) noexcept;

/// Such as "a, b or c".
std::string one_of(std::span<const std::string> choices);

}  // namespace urigram::sri

#pragma once

// `application/x-www-form-urlencoded`, as section 5 of the WHATWG URL Standard has it: the body of
// a form, or a query that stands alone.

#include <urigram/portability.h>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/decoded.hpp>
#include <utility>
#include <vector>

namespace urigram {

/// Plain text, with no escapes.
struct FormField {
  std::string_view key;
  std::string_view value;

  friend bool operator==(const FormField&, const FormField&) = default;
};

/// The decoded fields of a form, in order. It owns their text, in one allocation.
class URIGRAM_API FormData {
 public:
  FormData() = default;

  /// Any text is a form. A stray `%` is itself, an empty item is skipped, and a key without `=` has
  /// an empty value. Decoded text may hold any byte.
  explicit FormData(std::string_view text, Plus plus = Plus::space);

  FormData(FormData&& other) noexcept
      : memory_(std::move(other.memory_)), fields_(std::exchange(other.fields_, {})) {}
  FormData& operator=(FormData&& other) noexcept {
    memory_.swap(other.memory_);
    std::swap(fields_, other.fields_);
    return *this;
  }

  const FormField* begin() const noexcept URIGRAM_LIFETIMEBOUND { return fields_.data(); }
  const FormField* end() const noexcept URIGRAM_LIFETIMEBOUND { return begin() + size(); }
  std::size_t size() const noexcept { return fields_.size(); }
  bool empty() const noexcept { return fields_.empty(); }

  bool contains(std::string_view key) const noexcept { return get(key).has_value(); }
  /// The value of the first field with this key.
  std::optional<std::string_view> get(std::string_view key) const& noexcept URIGRAM_LIFETIMEBOUND;
  std::vector<std::string_view> get_all(std::string_view key) const&;

  // The values of a temporary would outlive their text.
  void get(std::string_view key) const&& = delete;
  void get_all(std::string_view key) const&& = delete;

 private:
  std::unique_ptr<std::byte[]> memory_;
  std::span<const FormField> fields_;
};

/// `key=value&key=value`, escaped as a browser does. It is also a valid query.
URIGRAM_API std::string write_form(std::span<const FormField> fields);
inline std::string write_form(std::initializer_list<FormField> fields) {
  return write_form(std::span(fields.begin(), fields.size()));
}

/// Adds one field, after an `&` unless `form` is empty.
URIGRAM_API void append_form_field(std::string& form, std::string_view key, std::string_view value);

}  // namespace urigram

#pragma once

#include <urigram/export.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace urigram::testing {

/// Appends compact JSON to a string. Text that a terminal or a line reader could act on (controls,
/// bidirectional marks, U+2028) is always escaped.
class URIGRAM_API JsonWriter {
 public:
  explicit JsonWriter(std::string& out) noexcept : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }

  /// `name` is the program's own, and needs no escapes.
  JsonWriter& key(std::string_view name) {
    plain_string(name);
    return open_after_key();
  }

  JsonWriter& null() { return literal("null"); }
  JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
  JsonWriter& number(std::uint64_t value);

  /// Text that is not UTF-8 is written as `printable` shows it.
  JsonWriter& string(std::string_view text);

  /// Text that is known to need no escapes, such as any part of a URI.
  JsonWriter& plain_string(std::string_view text) {
    separate();
    out_ += '"';
    out_ += text;
    out_ += '"';
    return *this;
  }

  /// A key and its text or `null`. Bytes that are not UTF-8 go in hexadecimal under `<name>_hex`.
  JsonWriter& member(std::string_view name, std::optional<std::string_view> bytes);

 private:
  void separate() {
    if (after_value_) out_ += ',';
    after_value_ = true;
  }
  JsonWriter& literal(std::string_view text) {
    separate();
    out_ += text;
    return *this;
  }
  JsonWriter& open(char bracket) {
    separate();
    out_ += bracket;
    after_value_ = false;
    return *this;
  }
  JsonWriter& open_after_key() {
    out_ += ':';
    after_value_ = false;
    return *this;
  }
  JsonWriter& close(char bracket) {
    out_ += bracket;
    after_value_ = true;
    return *this;
  }

  std::string& out_;
  bool after_value_ = false;
};

}  // namespace urigram::testing

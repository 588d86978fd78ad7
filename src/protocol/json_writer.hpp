#pragma once

#include <urigram/export.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/plain_text.hpp"

namespace urigram::testing {

/// Appends compact JSON to a string. Text that a terminal or a line reader could act on (controls,
/// bidirectional marks, U+2028) is always escaped.
///
/// A line has dozens of tiny pieces, so they are gathered here first: the string is complete only
/// once the outermost object or array has ended.
class URIGRAM_API JsonWriter {
 public:
  explicit JsonWriter(std::string& out) noexcept : out_(out) {}

  JsonWriter& begin_object() { return open("{"); }
  JsonWriter& end_object() { return close("}"); }
  JsonWriter& begin_array() { return open("["); }
  JsonWriter& end_array() { return close("]"); }

  /// `name` is the program's own, and needs no escapes.
  JsonWriter& key(std::string_view name) { return put("\"", name, "\":", Next::value); }

  JsonWriter& null() { return put("", "null", "", Next::comma); }
  JsonWriter& boolean(bool value) { return put("", value ? "true" : "false", "", Next::comma); }
  JsonWriter& number(std::uint64_t value);

  /// Text that is not UTF-8 is written as `printable` shows it.
  JsonWriter& string(std::string_view text);

  /// Text that is known to need no escapes, such as any part of a URI.
  JsonWriter& plain_string(std::string_view text) { return put("\"", text, "\"", Next::comma); }

  /// A key and its text or `null`. Bytes that are not UTF-8 go in hexadecimal under `<name>_hex`.
  [[gnu::always_inline]] JsonWriter& member(std::string_view name,
                                            std::optional<std::string_view> bytes) {
    if (!bytes) return put("\"", name, "\":null", Next::comma);
    if (has_room_for(name.size() + 3 + bytes->size() + 2) &&
        put_if_plain(gather(after_comma(), "\"", name, "\":"), *bytes)) {
      return *this;
    }
    return any_member(name, *bytes);
  }

 private:
  enum class Next : bool { value, comma };

  /// Inlined, its copies of constant size become single moves.
  [[gnu::always_inline]] static char* gather(char* end, std::string_view before,
                                             std::string_view text, std::string_view after) {
    end = std::copy(before.begin(), before.end(), end);
    end = std::copy(text.begin(), text.end(), end);
    return std::copy(after.begin(), after.end(), end);
  }

  // What is gathered past `size_` counts only once `keep_up_to` is called.
  bool has_room_for(std::size_t size) const { return size_ + 1 + size <= gathered_.size(); }
  char* after_comma() {
    char* const end = &gathered_[size_];
    *end = ',';
    return end + (next_ == Next::comma ? 1 : 0);
  }
  void keep_up_to(const char* end) { size_ = static_cast<std::size_t>(end - gathered_.data()); }

  [[gnu::always_inline]] JsonWriter& put(std::string_view before, std::string_view text,
                                         std::string_view after, Next next) {
    if (has_room_for(before.size() + text.size() + after.size())) [[likely]] {
      keep_up_to(gather(after_comma(), before, text, after));
    } else {
      put_past_the_end(before, text, after);
    }
    next_ = next;
    return *this;
  }
  [[gnu::always_inline]] bool put_if_plain(char* start, std::string_view text) {
    if (!copy_and_test_plain(text, start + 1)) return false;
    start[0] = start[text.size() + 1] = '"';
    keep_up_to(start + text.size() + 2);
    next_ = Next::comma;
    return true;
  }
  JsonWriter& put_escaped(std::string_view utf8);
  JsonWriter& any_member(std::string_view name, std::string_view bytes);
  void put_past_the_end(std::string_view before, std::string_view text, std::string_view after);
  void hand_over();

  JsonWriter& open(std::string_view bracket) {
    ++depth_;
    return put("", bracket, "", Next::value);
  }
  JsonWriter& close(std::string_view bracket) {
    next_ = Next::value;
    put("", bracket, "", Next::comma);
    if (--depth_ == 0) hand_over();
    return *this;
  }

  std::string& out_;
  std::size_t size_ = 0;
  std::size_t depth_ = 0;
  Next next_ = Next::value;
  std::array<char, 2048> gathered_;
};

}  // namespace urigram::testing

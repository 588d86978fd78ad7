#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <urigram/view.hpp>

#include "protocol/plain_text.hpp"
#include "text/text_buffer.hpp"

namespace urigram::testing {

/// Appends compact JSON to a string. Text that a terminal or a line reader could act on (controls,
/// bidirectional marks, U+2028) is always escaped.
///
/// A line has dozens of tiny pieces, so they are gathered here first: the string is complete only
/// once the outermost object or array has ended. Inlined, keys and commas become constants.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) noexcept : out_(out) {}

  URIGRAM_ALWAYS_INLINE JsonWriter& begin_object() { return open("{"); }
  URIGRAM_ALWAYS_INLINE JsonWriter& end_object() { return close("}"); }
  URIGRAM_ALWAYS_INLINE JsonWriter& begin_array() { return open("["); }
  URIGRAM_ALWAYS_INLINE JsonWriter& end_array() { return close("]"); }

  /// `name` is the program's own, and needs no escapes.
  URIGRAM_ALWAYS_INLINE JsonWriter& key(std::string_view name) {
    return put(Next::value, "\"", name, "\":");
  }

  /// A key that comes from an input.
  JsonWriter& escaped_key(std::string_view name) {
    string(name).next_ = Next::value;
    return put(Next::value, ":");
  }

  URIGRAM_ALWAYS_INLINE JsonWriter& null() { return put(Next::comma, "null"); }
  URIGRAM_ALWAYS_INLINE JsonWriter& boolean(bool value) {
    return value ? put(Next::comma, "true") : put(Next::comma, "false");
  }
  JsonWriter& number(std::uint64_t value);

  /// Text that is not UTF-8 is written as `printable` shows it.
  JsonWriter& string(std::string_view text);

  JsonWriter& strings(std::span<const std::string> texts);

  /// Text that is known to need no escapes, such as any part of a URI.
  URIGRAM_ALWAYS_INLINE JsonWriter& plain_string(std::string_view text) {
    return put(Next::comma, "\"", text, "\"");
  }

  URIGRAM_ALWAYS_INLINE JsonWriter& plain_member(std::string_view name, std::string_view text) {
    return put(Next::comma, "\"", name, "\":\"", text, "\"");
  }

  /// A key and its text or `null`. Bytes that are not UTF-8 go in hexadecimal under `<name>_hex`.
  URIGRAM_ALWAYS_INLINE JsonWriter& member(std::string_view name,
                                           std::optional<std::string_view> bytes) {
    if (!bytes) return put(Next::comma, "\"", name, "\":null");
    put(Next::comma, "\"", name, "\":\"");
    char* const text = gathered_.room(bytes->size());
    if (copy_and_test_plain(*bytes, text)) [[likely]] {
      gathered_.end_at(text + bytes->size());
    } else {
      escape_member(*bytes);
    }
    gathered_.write("\"");
    return *this;
  }

  /// What is gathered can be appended early, so that a long array is never held whole.
  std::size_t gathered_size() const noexcept { return gathered_.size(); }
  void hand_over();

 private:
  enum class Next : bool { value, comma };

  template <class... Pieces>
  URIGRAM_ALWAYS_INLINE JsonWriter& put(Next next, const Pieces&... pieces) {
    char* const comma = gathered_.room(1 + (std::string_view(pieces).size() + ...));
    *comma = ',';
    gathered_.end_at(copy_pieces(comma + (next_ == Next::comma ? 1 : 0), pieces...));
    next_ = next;
    return *this;
  }
  void escape_member(std::string_view bytes);

  URIGRAM_ALWAYS_INLINE JsonWriter& open(std::string_view bracket) {
    ++depth_;
    return put(Next::value, bracket);
  }
  URIGRAM_ALWAYS_INLINE JsonWriter& close(std::string_view bracket) {
    gathered_.write(bracket);
    if (--depth_ == 0) hand_over();
    next_ = depth_ == 0 ? Next::value : Next::comma;
    return *this;
  }

  std::string& out_;
  std::size_t depth_ = 0;
  Next next_ = Next::value;
  TextBuffer gathered_;
};

/// Each writes the keys of a message into the object that is open.
void write_members(JsonWriter& json, const Greeting& greeting);
void write_members(JsonWriter& json, const Request& request);
void write_members(JsonWriter& json, const Answer& answer);
void write_members(JsonWriter& json, const Vector& vector);

/// The components, as an answer to `parse` has them. `is_plain` if the text needs no escapes.
void write_components(JsonWriter& json, const View& reference, bool is_plain);

}  // namespace urigram::testing

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "protocol/rapidjson.hpp"

namespace urigram::testing {

/// RapidJSON's own allocator returns null when memory runs out, which it then does not check.
struct ThrowingAllocator {
  // NOLINTBEGIN(readability-identifier-naming)
  static void* Malloc(std::size_t size) { return ::operator new(size); }
  static void Free(void* memory) { ::operator delete(memory); }
  // NOLINTEND(readability-identifier-naming)
};

using JsonPool = rapidjson::MemoryPoolAllocator<ThrowingAllocator>;
using JsonValue = rapidjson::GenericValue<rapidjson::UTF8<>, JsonPool>;

/// Stops its reader where arrays and objects nest too deep for the stack.
class JsonTree : public rapidjson::GenericDocument<rapidjson::UTF8<>, JsonPool, JsonPool> {
 public:
  static constexpr std::size_t max_depth = 500;

  using GenericDocument::GenericDocument;

  // NOLINTBEGIN(readability-identifier-naming)
  bool StartObject() { return ++depth_ <= max_depth && GenericDocument::StartObject(); }
  bool StartArray() { return ++depth_ <= max_depth && GenericDocument::StartArray(); }
  bool EndObject(rapidjson::SizeType members) {
    --depth_;
    return GenericDocument::EndObject(members);
  }
  bool EndArray(rapidjson::SizeType items) {
    --depth_;
    return GenericDocument::EndArray(items);
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  std::size_t depth_ = 0;
};

/// One JSON text, with its UTF-8 checked. A line of ordinary length needs no allocation.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);

  const JsonValue& root() const noexcept { return tree_; }

  /// The first thing that was wrong with the text, or with a field that was asked for.
  const std::optional<Error>& error() const noexcept { return error_; }
  void fail(std::string message, std::size_t offset = 0);

 private:
  static constexpr std::size_t pool_size = 8192;

  alignas(std::max_align_t) std::array<char, pool_size> memory_;
  JsonPool pool_{memory_.data(), memory_.size()};
  JsonTree tree_{&pool_, pool_size / 8, &pool_};
  std::optional<Error> error_;
};

/// The fields of an object. One of the wrong type fails the document and reads as absent, so that a
/// caller can read them all and look for an error once. `null` is absent too, except in `value`.
class JsonFields {
 public:
  JsonFields(JsonDocument& document, const JsonValue& object);

  bool has(std::string_view key) const { return find(key) != nullptr; }
  void fail(std::string_view key, std::string_view problem) const;

  /// Text may be under `key`, or in hexadecimal under `<key>_hex`.
  Value value(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  std::string required_text(std::string_view key) const;

  std::optional<bool> boolean(std::string_view key) const;
  std::optional<std::size_t> count(std::string_view key) const;
  std::vector<std::string> list(std::string_view key) const;
  JsonFields object(std::string_view key) const;

 private:
  using TypeTest = bool (JsonValue::*)() const;

  const JsonValue* find(std::string_view key, std::string_view suffix = "") const;
  const JsonValue* typed(std::string_view key, TypeTest is_right, std::string_view problem) const;
  std::optional<std::string> hex_text(std::string_view key) const;

  JsonDocument& document_;
  const JsonValue* object_;
};

}  // namespace urigram::testing

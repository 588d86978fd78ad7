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

/// One JSON text, read without recursion and with its UTF-8 checked. A line of ordinary length
/// needs no allocation.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);

  const rapidjson::Value& root() const noexcept { return document_; }

  /// The first thing that was wrong with the text, or with a field that was asked for.
  const std::optional<Error>& error() const noexcept { return error_; }
  void fail(std::string message, std::size_t offset = 0);

 private:
  using Pool = rapidjson::MemoryPoolAllocator<>;
  static constexpr std::size_t pool_size = 8192;

  alignas(std::max_align_t) std::array<char, pool_size> memory_;
  Pool pool_{memory_.data(), memory_.size()};
  rapidjson::GenericDocument<rapidjson::UTF8<>, Pool, Pool> document_{&pool_, pool_size / 8,
                                                                      &pool_};
  std::optional<Error> error_;
};

/// The fields of an object. One of the wrong type fails the document and reads as absent, so that a
/// caller can read them all and look for an error once. `null` is absent too, except in `value`.
class JsonFields {
 public:
  JsonFields(JsonDocument& document, const rapidjson::Value& object);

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
  using TypeTest = bool (rapidjson::Value::*)() const;

  const rapidjson::Value* find(std::string_view key, std::string_view suffix = "") const;
  const rapidjson::Value* typed(std::string_view key, TypeTest is_right,
                                std::string_view problem) const;
  std::optional<std::string> hex_text(std::string_view key) const;

  JsonDocument& document_;
  const rapidjson::Value* object_;
};

}  // namespace urigram::testing

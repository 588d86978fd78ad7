#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <utility>
#include <vector>

namespace urigram::testing {

/// A key or a value. A document is a flat list of these in the order of its text, so what an array
/// or an object contains comes right after it.
struct JsonNode {
  enum class Type : std::uint8_t { null, boolean, count, other_number, string, array, object };

  Type type = Type::null;
  /// A boolean or a count itself, the length of a string or of another number's text, or the
  /// number of nodes inside a container.
  std::uint64_t number = 0;
  const char* characters = nullptr;

  std::string_view text() const noexcept { return {characters, number}; }
  const JsonNode* next_sibling() const noexcept {
    return this + 1 + (type >= Type::array ? number : 0);
  }
};

/// One JSON text, with its UTF-8 checked. A line of ordinary length needs no allocation.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  /// `null` if the text is not JSON.
  const JsonNode& root() const noexcept { return nodes_.front(); }

  /// The first thing that was wrong with the text, or with a field that was asked for.
  const std::optional<Error>& error() const noexcept { return error_; }
  void fail(std::string message, std::size_t offset = 0);

 private:
  class Builder;

  void read(std::string_view text);

  boost::container::small_vector<JsonNode, 48> nodes_;
  boost::container::small_vector<char, 2048> characters_;
  std::optional<Error> error_;
};

/// The fields of an object. One of the wrong type fails the document and reads as absent, so that a
/// caller can read them all and look for an error once. `null` is absent too, except in `value`.
class JsonFields {
 public:
  JsonFields(JsonDocument& document, const JsonNode& object);

  bool has(std::string_view key) const { return find(key) != nullptr; }
  void fail(std::string_view key, std::string_view problem) const;
  /// Each key, with an object of just that field, in which a search takes no time.
  std::vector<std::pair<std::string_view, JsonFields>> members() const;

  /// Text may be under `key`, or in hexadecimal under `<key>_hex`.
  Value value(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  std::string required_text(std::string_view key) const;

  std::optional<bool> boolean(std::string_view key) const;
  std::optional<std::size_t> count(std::string_view key) const;
  std::vector<std::string> list(std::string_view key) const;
  JsonFields object(std::string_view key) const;
  std::vector<JsonFields> objects(std::string_view key) const;

  /// For a value of any other shape; null if it is absent.
  const JsonNode* node(std::string_view key) const {
    const JsonNode* found = find(key);
    return found != nullptr && found->type != JsonNode::Type::null ? found : nullptr;
  }
  JsonDocument& document() const noexcept { return document_; }

 private:
  JsonFields(JsonDocument& document, const JsonNode* begin, const JsonNode* end) noexcept
      : document_(document), begin_(begin), end_(end) {}

  const JsonNode* find(std::string_view key, std::string_view suffix = "") const;
  const JsonNode* typed(std::string_view key, JsonNode::Type type, std::string_view problem) const;
  std::vector<const JsonNode*> items(std::string_view key, JsonNode::Type type,
                                     std::string_view problem) const;
  std::optional<std::string> hex_text(std::string_view key) const;

  JsonDocument& document_;
  const JsonNode* begin_;
  const JsonNode* end_;
};

/// Whether two texts are JSON with the same value, whatever their spacing and order of keys.
bool is_same_json(std::string_view a, std::string_view b);

}  // namespace urigram::testing

#include "protocol/json_reader.hpp"

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/parse.hpp>
#include <utility>

#include "text/ascii.hpp"
#include "text/hex.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

using NodeType = JsonNode::Type;

constexpr std::size_t max_json_depth = 500;

/// Python writes a byte that is not UTF-8 as a lone low surrogate, such as `\udcff`. RFC 8259
/// section 8.2 allows that, but Boost.JSON does not, so this replaces each with its three bytes.
std::string with_lone_low_surrogates_decoded(std::string_view text) {
  std::string decoded;
  for (bool follows_high = false; !text.empty();) {
    const auto bytes = text.starts_with("\\u") ? from_hex(text.substr(2, 4)) : std::nullopt;
    unsigned unit = 0;
    for (const unsigned char byte : bytes.value_or("")) unit = unit << 8U | byte;
    const std::size_t size = std::min<std::size_t>(bytes             ? 6
                                                   : text[0] == '\\' ? 2
                                                                     : 1,
                                                   text.size());
    if ((unit & 0xFC00U) == 0xDC00 && !follows_high) {
      decoded += {'\xED', static_cast<char>(0x80U | (unit >> 6U & 0x3FU)),
                  static_cast<char>(0x80U | (unit & 0x3FU))};
    } else {
      decoded += text.substr(0, size);
    }
    follows_high = (unit & 0xFC00U) == 0xD800;
    text.remove_prefix(size);
  }
  return decoded;
}

}  // namespace

/// The handler that Boost.JSON's parser calls for each token.
class JsonDocument::Builder {
 public:
  using Code = boost::system::error_code;

  static constexpr std::size_t max_object_size = SIZE_MAX, max_array_size = SIZE_MAX,
                               max_key_size = SIZE_MAX, max_string_size = SIZE_MAX;

  explicit Builder(JsonDocument& document)
      : nodes_(document.nodes_), end_(document.characters_.data()) {}

  bool on_object_begin(Code&) { return open(NodeType::object); }
  bool on_array_begin(Code&) { return open(NodeType::array); }
  bool on_object_end(std::size_t, Code&) { return close(); }
  bool on_array_end(std::size_t, Code&) { return close(); }

  bool on_string_part(boost::json::string_view part, std::size_t, Code&) {
    end_ = std::copy(part.begin(), part.end(), end_);
    return true;
  }
  bool on_string(boost::json::string_view last_part, std::size_t size, Code& code) {
    return on_string_part(last_part, size, code) && add(NodeType::string, size, end_ - size);
  }
  bool on_key_part(boost::json::string_view s, std::size_t n, Code& c) {
    return on_string_part(s, n, c);
  }
  bool on_key(boost::json::string_view s, std::size_t n, Code& c) { return on_string(s, n, c); }

  bool on_null(Code&) { return add(NodeType::null); }
  bool on_bool(bool value, Code&) { return add(NodeType::boolean, value ? 1 : 0); }
  bool on_uint64(std::uint64_t value, boost::json::string_view, Code&) {
    return add(NodeType::count, value);
  }
  bool on_int64(std::int64_t value, boost::json::string_view text, Code& code) {
    return value < 0 ? on_double(0, text, code)
                     : add(NodeType::count, static_cast<std::uint64_t>(value));
  }
  /// The parser is given the whole text at once, so no number comes in parts.
  bool on_double(double, boost::json::string_view text, Code& code) {
    return on_string_part(text, 0, code) &&
           add(NodeType::other_number, text.size(), end_ - text.size());
  }

  static bool on_document_begin(Code&) { return true; }
  static bool on_document_end(Code&) { return true; }
  static bool on_number_part(boost::json::string_view, Code&) { return true; }
  static bool on_comment_part(boost::json::string_view, Code&) { return true; }
  static bool on_comment(boost::json::string_view, Code&) { return true; }

 private:
  bool add(NodeType type, std::uint64_t number = 0, const char* characters = nullptr) {
    nodes_.push_back({type, number, characters});
    return true;
  }
  /// Until a container is closed, its number is the index of the container around it.
  bool open(NodeType type) { return add(type, std::exchange(innermost_, nodes_.size())); }
  bool close() {
    innermost_ = std::exchange(nodes_[innermost_].number, nodes_.size() - innermost_ - 1);
    return true;
  }

  decltype(JsonDocument::nodes_)& nodes_;
  char* end_;
  std::size_t innermost_ = 0;
};

// Decoding never makes a string longer, so the characters never move.
JsonDocument::JsonDocument(std::string_view text)
    : characters_(text.size(), boost::container::default_init) {
  const std::size_t valid = is_ascii(text) ? text.size() : utf8::valid_prefix(text);
  if (valid == text.size()) {
    read(text);
  } else {
    fail("not JSON at byte " + std::to_string(valid) + ": the text is not UTF-8", valid);
  }
  if (error_) nodes_.assign(1, JsonNode());
}

void JsonDocument::read(std::string_view text) {
  boost::json::parse_options options;
  options.max_depth = max_json_depth;
  options.allow_invalid_utf8 = true;  // It has been checked.
  boost::json::basic_parser<Builder> parser(options, *this);
  Builder::Code code;
  const std::size_t end = parser.write_some(false, text.data(), text.size(), code);
  if (!code && end == text.size()) return;
  if (code == boost::json::error::illegal_leading_surrogate) {
    if (const std::string decoded = with_lone_low_surrogates_decoded(text); decoded != text) {
      nodes_.clear();
      return read(decoded);
    }
  }
  fail(code == boost::json::error::too_deep
           ? "arrays and objects are nested more than " + std::to_string(max_json_depth) + " deep"
           : "not JSON at byte " + std::to_string(end) + ": " +
                 (code ? code.message() : "more text follows the value"),
       end);
}

void JsonDocument::fail(std::string message, std::size_t offset) {
  if (!error_) {
    error_.emplace(ErrorCode::invalid_document, offset, Component::none, std::move(message));
  }
}

JsonFields::JsonFields(JsonDocument& document, const JsonNode& object)
    : document_(document), begin_(&object + 1), end_(object.next_sibling()) {
  if (object.type == NodeType::object) return;
  document.fail("not a JSON object");
  end_ = begin_;
}

void JsonFields::fail(std::string_view key, std::string_view problem) const {
  document_.fail('"' + std::string(key) + "\" " + std::string(problem));
}

std::vector<std::pair<std::string_view, JsonFields>> JsonFields::members() const {
  std::vector<std::pair<std::string_view, JsonFields>> all;
  for (const JsonNode* member = begin_; member != end_; member = member[1].next_sibling()) {
    all.emplace_back(member->text(), JsonFields(document_, member, member[1].next_sibling()));
  }
  return all;
}

Value JsonFields::value(std::string_view key) const {
  const JsonNode* found = find(key);
  if (found != nullptr && found->type == NodeType::string) return std::string(found->text());
  if (auto bytes = hex_text(key)) return std::move(*bytes);
  if (found == nullptr) return {};
  if (found->type == NodeType::boolean) return found->number != 0;
  if (found->type != NodeType::null) fail(key, "must be a string");
  return nullptr;
}

std::optional<std::string> JsonFields::text(std::string_view key) const {
  const JsonNode* found = typed(key, NodeType::string, "must be a string");
  return found != nullptr ? std::string(found->text()) : hex_text(key);
}

std::string JsonFields::required_text(std::string_view key) const {
  std::optional<std::string> found = text(key);
  if (!found) fail(key, "is missing");
  return std::move(found).value_or("");
}

std::optional<bool> JsonFields::boolean(std::string_view key) const {
  const JsonNode* found = typed(key, NodeType::boolean, "must be true or false");
  return found != nullptr ? std::optional(found->number != 0) : std::nullopt;
}

std::optional<std::size_t> JsonFields::count(std::string_view key) const {
  const JsonNode* found = typed(key, NodeType::count, "must be a whole number, 0 or more");
  return found != nullptr ? std::optional(found->number) : std::nullopt;
}

std::vector<const JsonNode*> JsonFields::items(std::string_view key, NodeType type,
                                               std::string_view problem) const {
  std::vector<const JsonNode*> nodes;
  const JsonNode* found = typed(key, NodeType::array, problem);
  if (found == nullptr) return nodes;
  for (const JsonNode* item = found + 1; item != found->next_sibling();
       item = item->next_sibling()) {
    item->type == type ? nodes.push_back(item) : fail(key, problem);
  }
  return nodes;
}

std::vector<std::string> JsonFields::list(std::string_view key) const {
  std::vector<std::string> texts;
  for (const JsonNode* item : items(key, NodeType::string, "must be an array of strings")) {
    texts.emplace_back(item->text());
  }
  return texts;
}

std::vector<JsonFields> JsonFields::objects(std::string_view key) const {
  std::vector<JsonFields> all;
  for (const JsonNode* item : items(key, NodeType::object, "must be an array of objects")) {
    all.emplace_back(document_, *item);
  }
  return all;
}

JsonFields JsonFields::object(std::string_view key) const {
  const JsonNode* found = typed(key, NodeType::object, "must be an object");
  if (found != nullptr) return {document_, *found};
  fail(key, "is missing");
  return *this;
}

const JsonNode* JsonFields::find(std::string_view key, std::string_view suffix) const {
  for (const JsonNode* member = begin_; member != end_; member = member[1].next_sibling()) {
    const std::string_view name = member->text();
    if (name.size() == key.size() + suffix.size() && name.starts_with(key) &&
        name.ends_with(suffix)) {
      return member + 1;
    }
  }
  return nullptr;
}

const JsonNode* JsonFields::typed(std::string_view key, NodeType type,
                                  std::string_view problem) const {
  const JsonNode* found = node(key);
  if (found == nullptr || found->type == type) return found;
  fail(key, problem);
  return nullptr;
}

std::optional<std::string> JsonFields::hex_text(std::string_view key) const {
  const JsonNode* found = find(key, "_hex");
  if (found == nullptr || found->type == NodeType::null) return std::nullopt;
  auto bytes = found->type == NodeType::string ? from_hex(found->text()) : std::nullopt;
  if (!bytes) fail(std::string(key) + "_hex", "must be a string of pairs of hexadecimal digits");
  return bytes;
}

bool is_same_json(std::string_view a, std::string_view b) {
  boost::system::error_code a_error;
  boost::system::error_code b_error;
  boost::json::parse_options options;
  options.max_depth = max_json_depth;
  return boost::json::parse(a, a_error, {}, options) ==
             boost::json::parse(b, b_error, {}, options) &&
         !a_error && !b_error;
}

}  // namespace urigram::testing

#include "protocol/json_reader.hpp"

#include "text/ascii.hpp"
#include "text/hex.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

std::string_view text_of(const JsonValue& string) {
  return {string.GetString(), string.GetStringLength()};
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text) {
  // RapidJSON is faster if it may leave strings where they are, and need not decode them.
  char* const copy = static_cast<char*>(pool_.Malloc(text.size() + 1));
  const std::size_t size = text.copy(copy, is_ascii(text) ? text.size() : utf8::valid_prefix(text));
  copy[size] = '\0';
  rapidjson::InsituStringStream stream(copy);
  rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, JsonPool> reader(&pool_);
  auto read = [&](auto&) { return reader.Parse<rapidjson::kParseInsituFlag>(stream, tree_); };
  tree_.Populate(read);

  const auto refuse = [this](std::size_t offset, const char* cause) {
    fail("not JSON at byte " + std::to_string(offset) + ": " + cause, offset);
  };
  if (size != text.size()) {
    refuse(size, "The text is not UTF-8.");
  } else if (reader.GetParseErrorCode() == rapidjson::kParseErrorTermination) {
    fail("arrays and objects are nested more than " + std::to_string(JsonTree::max_depth) + " deep",
         reader.GetErrorOffset());
  } else if (reader.HasParseError()) {
    refuse(reader.GetErrorOffset(), rapidjson::GetParseError_En(reader.GetParseErrorCode()));
  } else if (stream.Tell() != size) {
    refuse(stream.Tell(), "A NUL byte follows the value.");
  }
}

void JsonDocument::fail(std::string message, std::size_t offset) {
  if (!error_) {
    error_.emplace(ErrorCode::invalid_document, offset, Component::none, std::move(message));
  }
}

JsonFields::JsonFields(JsonDocument& document, const JsonValue& object)
    : document_(document), object_(object.IsObject() ? &object : nullptr) {
  if (object_ == nullptr) document.fail("not a JSON object");
}

void JsonFields::fail(std::string_view key, std::string_view problem) const {
  document_.fail('"' + std::string(key) + "\" " + std::string(problem));
}

Value JsonFields::value(std::string_view key) const {
  const JsonValue* found = find(key);
  if (found != nullptr && found->IsString()) return std::string(text_of(*found));
  if (auto bytes = hex_text(key)) return std::move(*bytes);
  if (found == nullptr) return {};
  if (found->IsBool()) return found->GetBool();
  if (!found->IsNull()) fail(key, "must be a string");
  return nullptr;
}

std::optional<std::string> JsonFields::text(std::string_view key) const {
  const JsonValue* found = typed(key, &JsonValue::IsString, "must be a string");
  return found != nullptr ? std::string(text_of(*found)) : hex_text(key);
}

std::string JsonFields::required_text(std::string_view key) const {
  std::optional<std::string> found = text(key);
  if (!found) fail(key, "is missing");
  return std::move(found).value_or("");
}

std::optional<bool> JsonFields::boolean(std::string_view key) const {
  const JsonValue* found = typed(key, &JsonValue::IsBool, "must be true or false");
  return found != nullptr ? std::optional(found->GetBool()) : std::nullopt;
}

std::optional<std::size_t> JsonFields::count(std::string_view key) const {
  const JsonValue* found = typed(key, &JsonValue::IsUint64, "must be a whole number, 0 or more");
  return found != nullptr ? std::optional(found->GetUint64()) : std::nullopt;
}

std::vector<std::string> JsonFields::list(std::string_view key) const {
  constexpr std::string_view problem = "must be an array of strings";
  std::vector<std::string> items;
  const JsonValue* found = typed(key, &JsonValue::IsArray, problem);
  if (found == nullptr) return items;
  for (const JsonValue& item : found->GetArray()) {
    if (item.IsString()) {
      items.emplace_back(text_of(item));
    } else {
      fail(key, problem);
    }
  }
  return items;
}

JsonFields JsonFields::object(std::string_view key) const {
  const JsonValue* found = typed(key, &JsonValue::IsObject, "must be an object");
  if (found != nullptr) return {document_, *found};
  fail(key, "is missing");
  return *this;
}

const JsonValue* JsonFields::find(std::string_view key, std::string_view suffix) const {
  if (object_ == nullptr) return nullptr;
  for (const auto& member : object_->GetObject()) {
    const std::string_view name = text_of(member.name);
    if (name.size() == key.size() + suffix.size() && name.starts_with(key) &&
        name.ends_with(suffix)) {
      return &member.value;
    }
  }
  return nullptr;
}

const JsonValue* JsonFields::typed(std::string_view key, TypeTest is_right,
                                   std::string_view problem) const {
  const JsonValue* found = find(key);
  if (found == nullptr || found->IsNull()) return nullptr;
  if ((found->*is_right)()) return found;
  fail(key, problem);
  return nullptr;
}

std::optional<std::string> JsonFields::hex_text(std::string_view key) const {
  const JsonValue* found = find(key, "_hex");
  if (found == nullptr || found->IsNull()) return std::nullopt;
  auto bytes = found->IsString() ? from_hex(text_of(*found)) : std::nullopt;
  if (!bytes) fail(std::string(key) + "_hex", "must be a string of pairs of hexadecimal digits");
  return bytes;
}

}  // namespace urigram::testing

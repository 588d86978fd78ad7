#include "protocol/json_writer.hpp"

#include <array>
#include <charconv>
#include <urigram/display.hpp>

#include "protocol/rapidjson.hpp"
#include "syntax/ascii.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"

namespace urigram::testing {
namespace {

// RFC 8259 section 7, and DEL.
constexpr CharSet json_escaped =
    CharSet("\"\\\x7F") | CharSet::where([](unsigned char byte) { return byte < 0x20; });
constexpr CharSet json_escaped_or_non_ascii = json_escaped | CharSet::non_ascii();

bool needs_no_escapes(std::string_view text) {
  text.remove_prefix(find_first_in(text, json_escaped_or_non_ascii));
  return text.empty() ||
         (find_first_in(text, json_escaped) == text.size() && printable(text) == text);
}

bool is_utf8(std::string_view text) { return utf8::valid_prefix(text) == text.size(); }

std::string quoted_ascii(std::string_view text) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> writer(buffer);
  writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  // RapidJSON lets DEL stand.
  std::string_view rest(buffer.GetString(), buffer.GetSize());
  std::string quoted;
  for (auto at = rest.find('\x7F'); at != std::string_view::npos; at = rest.find('\x7F')) {
    quoted.append(rest.substr(0, at)).append("\\u007F");
    rest.remove_prefix(at + 1);
  }
  quoted += rest;
  return quoted;
}

std::string to_hex(std::string_view bytes) {
  std::string hex;
  for (const char c : bytes) hex += ascii::hex(static_cast<unsigned char>(c), 2);
  return hex;
}

}  // namespace

JsonWriter& JsonWriter::number(std::uint64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  return put("", {digits.data(), end}, "", Next::comma);
}

JsonWriter& JsonWriter::string(std::string_view text) {
  if (needs_no_escapes(text)) return plain_string(text);
  if (!is_utf8(text)) return string(printable(text));
  return put("", quoted_ascii(text), "", Next::comma);
}

JsonWriter& JsonWriter::member(std::string_view name, std::optional<std::string_view> bytes) {
  if (!bytes) return key(name).null();
  if (needs_no_escapes(*bytes)) return key(name).plain_string(*bytes);
  if (is_utf8(*bytes)) return key(name).string(*bytes);
  return key(std::string(name) + "_hex").plain_string(to_hex(*bytes));
}

void JsonWriter::put_past_the_end(std::string_view before, std::string_view text,
                                  std::string_view after) {
  hand_over();
  out_.append(next_ == Next::comma ? "," : "").append(before).append(text).append(after);
}

void JsonWriter::hand_over() {
  out_.append(gathered_.data(), size_);
  size_ = 0;
}

}  // namespace urigram::testing

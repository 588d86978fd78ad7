#include "protocol/json_writer.hpp"

#include <array>
#include <charconv>
#include <urigram/display.hpp>
#include <utility>

#include "protocol/rapidjson.hpp"
#include "syntax/ascii.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"

namespace urigram::testing {
namespace {

// RFC 8259 section 7, and DEL.
constexpr CharSet json_escaped =
    CharSet("\"\\\x7F") | CharSet::where([](unsigned char byte) { return byte < 0x20; });

bool needs_no_escapes(std::string_view text) {
  return find_first_in(text, json_escaped) == text.size() && printable(text) == text;
}

bool is_utf8(std::string_view text) { return utf8::valid_prefix(text) == text.size(); }

/// A stream for RapidJSON, which would let DEL stand.
struct QuotedText {
  using Ch = char;
  // NOLINTBEGIN(readability-identifier-naming)
  void Put(char c) { c == '\x7F' ? text += "\\u007F" : text += c; }
  friend void PutUnsafe(QuotedText& stream, char c) { stream.Put(c); }
  static void Flush() {}
  // NOLINTEND(readability-identifier-naming)

  std::string text;
};

std::string quoted_ascii(std::string_view text) {
  QuotedText quoted;
  quoted.text.reserve(text.size() + 16);
  rapidjson::Writer<QuotedText, rapidjson::UTF8<>, rapidjson::ASCII<>> writer(quoted);
  writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return std::move(quoted.text);
}

std::string to_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size(), '0');
  char* digit = hex.data();
  for (const char c : bytes) {
    *digit++ = ascii::hex_digit(static_cast<unsigned char>(c) >> 4U);
    *digit++ = ascii::hex_digit(static_cast<unsigned char>(c));
  }
  return hex;
}

}  // namespace

JsonWriter& JsonWriter::number(std::uint64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  return put("", {digits.data(), end}, "", Next::comma);
}

JsonWriter& JsonWriter::string(std::string_view text) {
  if (has_room_for(text.size() + 2) && put_if_plain(after_comma(), text)) return *this;
  return is_utf8(text) ? put_escaped(text) : put_escaped(printable(text));
}

JsonWriter& JsonWriter::put_escaped(std::string_view utf8) {
  return needs_no_escapes(utf8) ? plain_string(utf8) : put("", quoted_ascii(utf8), "", Next::comma);
}

JsonWriter& JsonWriter::any_member(std::string_view name, std::string_view bytes) {
  if (is_utf8(bytes)) return key(name).put_escaped(bytes);
  return put("\"", name, "_hex\":", Next::value).plain_string(to_hex(bytes));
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

#pragma once

// The scanning functions are generated from grammar/sri_json.re.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "generated/sri_json_parser.hpp"
#include "sri/document.hpp"
#include "sri/structure.hpp"

namespace urigram::sri {

/// The token that a key makes with each kind of value.
struct MemberTokens {
  int string = JSON_WRONG_VALUE;
  int number = JSON_WRONG_VALUE;
  int object = JSON_WRONG_VALUE;
  int array = JSON_WRONG_VALUE;
};

constexpr MemberTokens tokens_for(Field field) noexcept {
  switch (field) {
    case Field::sri: return {.object = JSON_SRI};
    case Field::scheme: return {.string = JSON_SCHEME};
    case Field::authority: return {.object = JSON_AUTHORITY};
    case Field::user_info: return {.string = JSON_USER_INFO, .array = JSON_USER_INFO_PARTS};
    case Field::host: return {.object = JSON_HOST};
    case Field::domain: return {.string = JSON_DOMAIN, .array = JSON_DOMAIN_PARTS};
    case Field::ip_address: return {.string = JSON_IP_ADDRESS};
    case Field::port: return {.string = JSON_PORT, .number = JSON_PORT_NUMBER};
    case Field::path: return {.string = JSON_PATH, .array = JSON_PATH_PARTS};
    case Field::query: return {.string = JSON_QUERY, .array = JSON_QUERY_PARTS};
    case Field::fragment: return {.string = JSON_FRAGMENT, .array = JSON_FRAGMENT_PARTS};
    case Field::literal: return {.string = JSON_LITERAL, .object = JSON_LITERAL_SRI};
    case Field::octets: return {.string = JSON_OCTETS};
    default: return {};
  }
}

inline const MemberTokens& member_tokens(Field field) noexcept {
  static constexpr auto table = [] {
    std::array<MemberTokens, ast::field_names.size()> rows;
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = tokens_for(static_cast<Field>(i));
    return rows;
  }();
  return table[static_cast<std::size_t>(field)];
}

class JsonLexer {
 public:
  /// Works on a copy with NULs after it, which no token holds, so the automata test no bound.
  ///
  /// `uri_of` finds ill-formed UTF-8 in a field's value, in the pass that it makes for NFC. So the
  /// lexer need look for it there only to tell where it is, which `checks_utf8` asks.
  JsonLexer(std::string_view document, bool checks_utf8) : checks_utf8_(checks_utf8) {
    char* copy = small_copy_.data();
    if (document.size() + padding > small_copy_.size()) {
      large_copy_.resize(document.size() + padding);
      copy = large_copy_.data();
    }
    std::fill_n(std::copy(document.begin(), document.end(), copy), padding, '\0');
    begin_ = copy;
    end_ = begin_ + document.size();
    cursor_ = end_ - utf8::without_byte_order_mark(document).size();
  }
  JsonLexer(const JsonLexer&) = delete;
  JsonLexer& operator=(const JsonLexer&) = delete;

  /// Returns the kind of the next token, which the other calls then tell of.
  int next();
  /// At the start, reads `{"sri": {` as one token, if that is there.
  bool skip_opening();
  /// Whether only `}}` is left.
  bool is_at_closing() const;

  std::size_t offset() const noexcept { return static_cast<std::size_t>(start_ - begin_); }
  /// A member's field.
  std::optional<Field> field() const noexcept { return field_; }
  /// The characters of a string, a number or an unknown key.
  std::string_view text() const noexcept { return text_; }
  /// Where a member's value starts, an authority's domain stands, or a string is broken.
  std::size_t value_offset() const noexcept { return static_cast<std::size_t>(value_ - begin_); }
  /// Whether the token follows a value, with no comma between.
  bool follows_value() const noexcept { return follows_value_; }

  /// What stands at `offset`, for a message.
  std::string describe(std::size_t offset) const;
  const char* string_fault() const noexcept;

 private:
  int element(const char* cursor);
  int string_or_key(const char* cursor);
  int member(const char* cursor, Field field);
  int string(const char* cursor, int token);
  std::string_view unescape(const char* cursor);

  int value_end(const char* cursor, int token) noexcept {
    cursor_ = cursor;
    ends_value_ = true;
    return token;
  }

  /// One NUL ends the automata. The others spare a vector search its slower code for short text.
  static constexpr std::size_t padding = 65;

  bool checks_utf8_;
  const char* begin_;
  const char* end_;
  const char* cursor_;
  const char* start_ = nullptr;
  const char* value_ = nullptr;
  bool follows_value_ = false;
  bool ends_value_ = false;
  std::optional<Field> field_;
  std::string_view text_;
  std::string unescaped_;
  std::string large_copy_;
  std::array<char, 2048> small_copy_;
};

}  // namespace urigram::sri

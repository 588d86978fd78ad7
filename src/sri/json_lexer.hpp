#pragma once

// The scanner is generated from grammar/sri_json.re.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "sri/structure.hpp"

namespace urigram::sri {

/// A token's place in the document, small enough to travel in one register.
struct Lexeme {
  std::uint64_t offset : 28;
  std::uint64_t size : 28;
  /// For a known key.
  Field field : 7;
  /// For a string or an unknown key.
  bool has_escapes : 1;
};

class JsonLexer {
 public:
  explicit JsonLexer(std::string_view document) noexcept;

  /// The kind of the next token, as grammar/sri_json.y numbers them.
  int next(Lexeme& lexeme);

  std::string_view source(Lexeme lexeme) const noexcept {
    return {begin_ + lexeme.offset, static_cast<std::size_t>(lexeme.size)};
  }

  /// The characters of a string or an unknown key, which last until the next call.
  std::string_view value(Lexeme string) {
    const std::string_view body = source(string).substr(1, string.size - 2U);
    return string.has_escapes ? unescape(body) : body;
  }

  /// Why the token of kind BROKEN_STRING is no string.
  const char* string_fault(Lexeme broken) const noexcept;

 private:
  std::string_view unescape(std::string_view body);
  int other_key(Lexeme& lexeme);

  const char* begin_;
  const char* cursor_;
  const char* end_;
  std::string unescaped_;
};

}  // namespace urigram::sri

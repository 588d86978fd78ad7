#pragma once

// What the actions of grammar/sri_json.y call.

#include <span>
#include <string_view>
#include <vector>

#include "sri/builder.hpp"
#include "sri/json_lexer.hpp"

namespace urigram::sri {

class JsonReader {
 public:
  struct Token {
    int kind;
    std::string_view name;
  };

  JsonReader(std::string_view document, Builder& builder) noexcept
      : document_(document), lexer_(document), builder_(builder) {}

  int next(Lexeme& lexeme) {
    previous_ = current_;
    const int kind = lexer_.next(current_);
    lexeme = current_;
    return kind;
  }

  [[gnu::always_inline]] bool enter(Field field, Lexeme key) {
    return builder_.enter(field, key.offset);
  }
  [[gnu::always_inline]] bool leave(Field field) { return builder_.leave(field); }
  [[gnu::always_inline]] bool string(Field field, Lexeme key, Lexeme value) {
    return builder_.leaf(field, key.offset, lexer_.value(value));
  }

  bool enter_array(Lexeme key);
  bool leave_array(Lexeme key);
  bool absent(Lexeme key) { return builder_.mention(key.field, key.offset); }
  void enter_part(Lexeme brace) { builder_.enter_part(brace.offset); }
  bool plain_part(Lexeme value) { return builder_.plain_part(value.offset, lexer_.value(value)); }
  bool port_number(Lexeme key, Lexeme number);

  void unexpected(Token found, std::span<const Token> expected);
  void give_up(const char* cause);

 private:
  std::string describe(Token found);
  std::string describe(std::span<const Token> expected) const;

  std::string_view document_;
  JsonLexer lexer_;
  Builder& builder_;
  Lexeme previous_{};
  Lexeme current_{};
};

}  // namespace urigram::sri

#pragma once

// What the actions of grammar/sri_json.y call. Each is about the token that was read last.

#include <urigram/portability.h>

#include <string>
#include <string_view>
#include <vector>

#include "sri/builder.hpp"
#include "sri/json_lexer.hpp"

namespace urigram::sri {

class JsonReader {
 public:
  JsonReader(std::string_view document, Builder& builder) : lexer_(document), builder_(builder) {}

  int next() { return lexer_.next(); }

  bool enter();
  bool leave();
  bool string();

  // The same for the fields that nearly every SRI has: naming one lets the checks fold away.
  URIGRAM_ALWAYS_INLINE bool enter(Field field) { return builder_.enter(field, lexer_.offset()); }
  URIGRAM_ALWAYS_INLINE bool leave(Field field) { return builder_.leave(field); }
  URIGRAM_ALWAYS_INLINE bool string(Field field) {
    return builder_.leaf(field, lexer_.offset(), lexer_.text());
  }
  URIGRAM_ALWAYS_INLINE bool domain_authority() {
    return enter(Field::authority) && enter(Field::host) &&
           builder_.leaf(Field::domain, lexer_.value_offset(), lexer_.text()) &&
           leave(Field::host) && leave(Field::authority);
  }

  bool absent() { return builder_.mention(*lexer_.field(), lexer_.offset()); }
  void enter_part() { builder_.enter_part(lexer_.offset()); }
  bool plain_part() { return builder_.plain_part(lexer_.offset(), lexer_.text()); }
  bool port_number();

  void unexpected(int found, const std::vector<int>& expected);
  void give_up(const char* cause);

 private:
  void refuse_member(int found);
  std::string describe(const std::vector<int>& expected, bool after_value) const;

  JsonLexer lexer_;
  Builder& builder_;
};

}  // namespace urigram::sri

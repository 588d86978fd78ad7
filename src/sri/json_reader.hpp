#pragma once

// What the actions of grammar/sri_json.y call. Each is about the token that was read last.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "sri/builder.hpp"
#include "sri/json_lexer.hpp"

namespace urigram::sri {

class JsonReader {
 public:
  JsonReader(std::string_view document, Builder& builder)
      : lexer_(document, builder.is_placing_a_fault()), builder_(builder) {}

  /// Reads the whole document.
  bool read();

  int next() { return to_replay_ != 0 ? replay_[--to_replay_] : lexer_.next(); }

  bool enter();
  bool leave();
  bool string();
  bool domain_authority();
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
  /// The tokens that bring the parser to where `read` has got, the last first.
  std::array<int, 3> replay_{};
  std::size_t to_replay_ = 0;
};

}  // namespace urigram::sri

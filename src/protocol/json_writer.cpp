#include "protocol/json_writer.hpp"

#include <array>
#include <charconv>
#include <urigram/display.hpp>

#include "sri/json_string.hpp"
#include "text/hex.hpp"

namespace urigram::testing {

JsonWriter& JsonWriter::number(std::uint64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  return put(Next::comma, std::string_view(digits.data(), end));
}

JsonWriter& JsonWriter::string(std::string_view text) {
  put(Next::comma, "\"");
  if (!sri::write_json_text(gathered_, text)) sri::write_json_text(gathered_, printable(text));
  gathered_.write("\"");
  return *this;
}

void JsonWriter::escape_member(std::string_view bytes) {
  if (sri::write_json_text(gathered_, bytes)) return;
  constexpr std::string_view after_key = "\":\"";
  gathered_.truncate(gathered_.size() - after_key.size());
  gathered_.write("_hex", after_key, to_hex(bytes));
}

void JsonWriter::hand_over() {
  out_ += gathered_.view();
  gathered_.truncate(0);
}

}  // namespace urigram::testing

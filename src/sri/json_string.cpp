#include "sri/json_string.hpp"

#include "ast/presentable.hpp"
#include "syntax/ascii.hpp"
#include "syntax/utf8.hpp"

namespace urigram::sri {
namespace {

void write_code_unit(ast::TextBuffer& out, char32_t unit) {
  const char digits[] = {ascii::hex_digit(unit >> 12U), ascii::hex_digit(unit >> 8U),
                         ascii::hex_digit(unit >> 4U), ascii::hex_digit(unit)};
  out.write("\\u", std::string_view(digits, sizeof digits));
}

void write_json_escape(ast::TextBuffer& out, char32_t code_point) {
  switch (code_point) {
    case '\b': return out.write("\\b");
    case '\f': return out.write("\\f");
    case '\n': return out.write("\\n");
    case '\r': return out.write("\\r");
    case '\t': return out.write("\\t");
    default: break;
  }
  if (code_point < 0x10000) return write_code_unit(out, code_point);
  write_code_unit(out, 0xD800U | (code_point - 0x10000) >> 10U);
  write_code_unit(out, 0xDC00U | (code_point & 0x3FFU));
}

}  // namespace

void write_presentable_json(ast::TextBuffer& out, std::string_view text) {
  static constexpr CharSet special(R"("\)");
  out.write_escaped(text, special, [](char c) { return c == '"' ? R"(\")" : R"(\\)"; });
}

bool write_json_text(ast::TextBuffer& out, std::string_view text) {
  const std::size_t start = out.size();
  for (;;) {
    const std::size_t presentable = ast::presentable_size(text);
    write_presentable_json(out, text.substr(0, presentable));
    if (presentable == text.size()) return true;
    const utf8::Character next = utf8::decode(text.substr(presentable));
    if (next.size == 0) break;
    write_json_escape(out, next.code_point);
    text.remove_prefix(presentable + next.size);
  }
  out.truncate(start);
  return false;
}

}  // namespace urigram::sri

#include "sri/json_string.hpp"

#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram::sri {
namespace {

void write_json_escape(TextBuffer& out, char32_t code_point) {
  switch (code_point) {
    case '\b': return out.write("\\b");
    case '\f': return out.write("\\f");
    case '\n': return out.write("\\n");
    case '\r': return out.write("\\r");
    case '\t': return out.write("\\t");
    default: break;
  }
  if (code_point > 0xFFFF) {
    write_json_escape(out, 0xD800 + ((code_point - 0x10000) >> 10U));
    return write_json_escape(out, 0xDC00 + (code_point & 0x3FFU));
  }
  const char digits[] = {ascii::hex_digit(code_point >> 12U), ascii::hex_digit(code_point >> 8U),
                         ascii::hex_digit(code_point >> 4U), ascii::hex_digit(code_point)};
  out.write("\\u", std::string_view(digits, sizeof digits));
}

}  // namespace

void write_printable_json(TextBuffer& out, std::string_view text) {
  static constexpr CharSet special(R"("\)");
  out.write_escaped(text, special, [](char c) { return c == '"' ? R"(\")" : R"(\\)"; });
}

bool write_json_text(TextBuffer& out, std::string_view text) {
  const std::size_t start = out.size();
  for (;;) {
    const std::size_t plain = printable_prefix(text);
    if (plain != 0) write_printable_json(out, text.substr(0, plain));
    if (plain == text.size()) return true;
    const utf8::Character next = utf8::decode(text.substr(plain));
    if (next.size == 0) break;
    write_json_escape(out, next.code_point);
    text.remove_prefix(plain + next.size);
  }
  out.truncate(start);
  return false;
}

}  // namespace urigram::sri

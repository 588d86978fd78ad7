#include "sri/document.hpp"
#include "sri/json_string.hpp"
#include "sri/output.hpp"
#include "sri/walk.hpp"

namespace urigram::sri {
namespace {

class JsonSyntax {
 public:
  explicit JsonSyntax(Output& out) noexcept : out_(out) {}

  URIGRAM_ALWAYS_INLINE void open(Field field) {
    key(field);
    begin("{");
  }
  void close(Field /*field*/) { end("}"); }

  void string(Field field, std::string_view text) {
    key(field);
    quote(text);
  }
  void number(Field field, std::string_view digits) {
    key(field);
    out_.write(digits);
  }

  void open_parts(Field field) {
    key(field);
    begin("[");
  }
  void close_parts(Field /*field*/) { end("]"); }

  void plain(std::string_view text) {
    separate();
    quote(text);
  }
  void open_part() {
    separate();
    begin("{");
  }
  void close_part() { end("}"); }

  URIGRAM_ALWAYS_INLINE void begin(std::string_view bracket) {
    out_.write(bracket);
    out_.deeper();
    is_first_ = true;
  }
  URIGRAM_ALWAYS_INLINE void end(std::string_view bracket) {
    out_.shallower();
    if (!std::exchange(is_first_, false)) out_.new_line();
    out_.write(bracket);
  }

 private:
  URIGRAM_ALWAYS_INLINE void separate() {
    if (!std::exchange(is_first_, false)) out_.write(",");
    out_.new_line();
  }

  URIGRAM_ALWAYS_INLINE void key(Field field) {
    separate();
    out_.write("\"", name_of(field), "\":");
    if (out_.is_indented()) out_.write(" ");
  }

  void quote(std::string_view text) {
    out_.write("\"");
    write_printable_json(out_, text);
    out_.write("\"");
  }

  Output& out_;
  bool is_first_ = true;
};

}  // namespace

std::string write_json(const Identifier& identifier, bool indent) {
  Output out(indent);
  JsonSyntax json(out);
  json.begin("{");
  Walk(json).identifier(identifier);
  json.end("}");
  return std::move(out).take();
}

}  // namespace urigram::sri

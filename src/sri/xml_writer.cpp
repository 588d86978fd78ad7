#include "sri/document.hpp"
#include "sri/output.hpp"
#include "sri/walk.hpp"

namespace urigram::sri {
namespace {

class XmlSyntax {
 public:
  explicit XmlSyntax(Output& out) noexcept : out_(out) {}

  URIGRAM_ALWAYS_INLINE void open(Field field) {
    start_tag(field);
    out_.deeper();
  }
  URIGRAM_ALWAYS_INLINE void close(Field field) {
    out_.shallower();
    out_.new_line();
    end_tag(field);
  }

  void string(Field field, std::string_view text) {
    start_tag(field);
    field == Field::literal ? escape(text) : keep_edges(text);
    end_tag(field);
  }
  void number(Field field, std::string_view digits) { string(field, digits); }

  void open_parts(Field field) { open(field); }
  void close_parts(Field field) { close(field); }

  void plain(std::string_view text) {
    out_.new_line();
    keep_edges(text);
  }
  void open_part() {}
  void close_part() {}

 private:
  URIGRAM_ALWAYS_INLINE void start_tag(Field field) {
    out_.new_line();
    out_.write("<", name_of(field), ">");
  }
  URIGRAM_ALWAYS_INLINE void end_tag(Field field) { out_.write("</", name_of(field), ">"); }

  /// A space at the edge of a text node is layout, so a real one goes in a literal.
  void keep_edges(std::string_view text) {
    const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
    spaces(text.substr(0, first));
    text.remove_prefix(first);
    const std::size_t end = text.find_last_not_of(' ') + 1;
    escape(text.substr(0, end));
    spaces(text.substr(end));
  }

  void spaces(std::string_view run) {
    if (!run.empty()) out_.write("<literal>", run, "</literal>");
  }

  void escape(std::string_view text) {
    static constexpr CharSet special("&<>");
    out_.write_escaped(text, special, [](char c) {
      return c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
    });
  }

  Output& out_;
};

}  // namespace

std::string write_xml(const Identifier& identifier, bool indent) {
  Output out(indent);
  XmlSyntax xml(out);
  out.write("<uri>");
  out.deeper();
  Walk(xml).identifier(identifier);
  out.shallower();
  out.new_line();
  out.write("</uri>");
  return std::move(out).take();
}

}  // namespace urigram::sri

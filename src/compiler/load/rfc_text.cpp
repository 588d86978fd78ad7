#include <algorithm>
#include <utility>

#include "compiler/load/specification.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

std::string take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return std::string(line);
}

/// The header comes before any rule.
bool has_rfc_header(std::string_view text) {
  using Kind = RfcLine::Kind;
  while (!text.empty()) {
    const Kind kind = classify_rfc_line(take_line(text)).kind;
    if (kind == Kind::rfc_number || kind == Kind::draft_title) return true;
    if (kind == Kind::rule) break;
  }
  return false;
}

}  // namespace

std::optional<Specification> read_rfc_text(std::string_view text) {
  using Kind = RfcLine::Kind;
  text = utf8::without_byte_order_mark(text);
  if (!has_rfc_header(text)) return std::nullopt;

  Specification specification;
  // Each line keeps a copy, so it must be short.
  constexpr std::size_t longest_number = 24;
  std::string section;
  // The entry in the list of references whose RFC number has not come yet.
  std::string label;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string line = take_line(text);
    RfcLine form = classify_rfc_line(line);
    switch (form.kind) {
      case Kind::section: section = "section " + form.value.substr(0, longest_number); break;
      case Kind::appendix: section = "appendix " + form.value.substr(0, longest_number); break;
      case Kind::reference: label = form.value; break;
      case Kind::blank: label.clear(); break;
      case Kind::rfc_number:
        if (specification.rfc == 0) specification.rfc = first_citation_in("RFC " + form.value).rfc;
        break;
      default: break;
    }
    if (!label.empty()) {
      const std::size_t entry = form.kind == Kind::reference ? line.find(']') : 0;
      const unsigned rfc = first_citation_in(line.substr(entry)).rfc;
      if (rfc != 0) specification.cited_rfcs[std::exchange(label, {})] = rfc;
    }
    specification.lines.push_back({number, std::move(line), std::move(form), section});
  }
  return specification;
}

}  // namespace urigram::compiler

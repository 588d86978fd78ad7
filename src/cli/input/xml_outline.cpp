#include "cli/input/xml_outline.hpp"

#include <algorithm>

#include "sri/layout.hpp"

namespace urigram::cli {
namespace {

constexpr std::string_view xml_declaration = "<?xml ";

/// What ends the markup that `text` starts with, if that may hold a `<` (XML 1.0 section 2.4).
std::string_view end_of_opaque(std::string_view text) {
  if (text.starts_with("<!--")) return "-->";
  if (text.starts_with("<![CDATA[")) return "]]>";
  return text.starts_with("<?") ? "?>" : "";
}

}  // namespace

void XmlOutline::read(std::string_view line) {
  while (!line.empty()) {
    if (awaited_.empty()) {
      note(line);
      awaited_ = end_of_opaque(line);
      line.remove_prefix(awaited_.empty() ? std::min(line.find('<', 1), line.size()) : 1);
    } else {
      const std::size_t end = line.find(awaited_);
      if (end == std::string_view::npos) return;
      line = sri::without_leading_space(line.substr(end + awaited_.size()));
      awaited_ = {};
    }
  }
}

void XmlOutline::note(std::string_view markup) {
  if (markup.starts_with("</uri>")) {
    part_ = Part::after_root;
  } else if (markup.starts_with("<uri")) {
    part_ = Part::root;
  } else if (part_ == Part::remarks && !markup.starts_with("<!--") &&
             (!markup.starts_with("<?") || markup.starts_with(xml_declaration))) {
    part_ = Part::prolog;
  }
}

bool XmlOutline::is_ended_by(std::string_view line) const noexcept {
  if (!awaited_.empty()) return false;
  return line.starts_with(xml_declaration) || (part_ == Part::root && line.starts_with("<uri"));
}

}  // namespace urigram::cli

#include "cli/input/xml_outline.hpp"

#include <algorithm>

#include "sri/layout.hpp"

namespace urigram::cli {
namespace {

constexpr std::string_view xml_declaration = "<?xml ";
constexpr std::string_view root_end = "</uri>";

/// Markup that may hold a `<` (XML 1.0 sections 2.4 and 4.2.2).
struct Opaque {
  std::string_view start;
  std::string_view end;
};

constexpr Opaque opaque_markup[] = {
    {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!DOCTYPE", ">"}};

Opaque opaque_at(std::string_view text) {
  for (const Opaque& markup : opaque_markup) {
    if (text.starts_with(markup.start)) return markup;
  }
  return {};
}

}  // namespace

void XmlOutline::read(std::string_view line) {
  seems_complete_ = line.ends_with(root_end);
  while (!line.empty()) {
    if (awaited_.empty()) {
      note(line);
      const Opaque markup = opaque_at(line);
      awaited_ = markup.end;
      line.remove_prefix(awaited_.empty() ? std::min(line.find('<', 1), line.size())
                                          : markup.start.size());
    } else {
      const std::size_t end = line.find(awaited_);
      if (end == std::string_view::npos) return;
      line = sri::without_leading_space(line.substr(end + awaited_.size()));
      awaited_ = {};
    }
  }
}

void XmlOutline::note(std::string_view markup) {
  if (markup.starts_with(root_end)) {
    part_ = Part::after_root;
  } else if (markup.starts_with("<uri")) {
    part_ = Part::root;
  } else if (part_ == Part::remarks && !markup.starts_with("<!--") &&
             (!markup.starts_with("<?") || markup.starts_with(xml_declaration))) {
    part_ = Part::prolog;
  }
}

bool XmlOutline::is_ended_by(std::string_view line) const noexcept {
  const bool is_declaration = line.starts_with(xml_declaration);
  const bool is_second_root = part_ == Part::root && line.starts_with("<uri");
  if (awaited_.empty()) return is_declaration || is_second_root;
  // A stray `<?` or `<!--` in one document must not swallow those after it.
  return part_ == Part::root && seems_complete_ &&
         (is_declaration || (is_second_root && line.find(awaited_) == std::string_view::npos));
}

}  // namespace urigram::cli

#include "cli/input/documents.hpp"

#include <algorithm>
#include <urigram/convert.hpp>

#include "sri/document.hpp"

namespace urigram::cli {
namespace {

using sri::trimmed;

// A list of links may well start with a bad one, such as `{base}/a` or `<http://a>`.
bool opens_json(std::string_view text) {
  if (!text.starts_with('{')) return false;
  const std::string_view rest = trimmed(text.substr(1, text.find('\n')));
  return rest.empty() || rest.starts_with('"');
}

bool opens_root(std::string_view line) {
  const std::string_view tag = line.substr(0, line.find_first_of(" \t>"));
  return tag == "<uri" || tag == "<sri" || tag == "<SRI";
}

bool opens_xml(std::string_view line) {
  return line.starts_with("<?") || line.starts_with("<!") || opens_root(line);
}

bool opens_document(std::string_view line) {
  return opens_json(line) || opens_xml(line) || line == "[" || opens_json_array(line);
}

/// The size of the XML document that starts `text` if its tags plainly show it, and else 0. Only
/// markup that starts with `<!` or `<?` could hide an end tag.
std::size_t plain_xml_size(std::string_view text) {
  constexpr std::string_view end_tag = "</uri>";
  if (!text.starts_with("<uri>")) return 0;
  for (std::size_t at = 0; (at = text.find('<', at + 1)) != text.npos;) {
    const std::string_view tag = text.substr(at);
    if (tag.starts_with(end_tag)) return at + end_tag.size();
    if (tag.starts_with("<!") || tag.starts_with("<?") || tag.starts_with("<uri")) break;
  }
  return 0;
}

/// How many lines at the start are plainly one document each, and so need not be read twice.
std::size_t count_one_line_documents(std::span<const Input> lines) {
  std::size_t count = 0;
  for (; count + 1 < lines.size(); ++count) {
    const std::string_view line = lines[count].text;
    const std::string_view next = lines[count + 1].text;
    // In JSON no `{` follows a `}`.
    const bool is_whole = (line.ends_with('}') && next.starts_with('{')) ||
                          (next.starts_with("<uri>") && plain_xml_size(line) == line.size());
    if (!is_whole) break;
  }
  return count;
}

std::string_view line_at(std::string_view text, std::size_t offset) {
  return text.substr(offset, text.find('\n', offset) - offset);
}

std::size_t indentation(std::string_view line) { return line.find_first_not_of(" \t"); }

/// No reader can say where a malformed document ends. It is taken to run up to the next line that
/// could be an identifier, or that starts a document and is indented no further than its first.
std::size_t malformed_size(std::string_view text) {
  const std::string_view first = trimmed(line_at(text, 0));
  const std::size_t margin = indentation(text);
  const std::string_view punctuation = first.starts_with('<') ? "<" : "\"{}[],";
  bool awaits_root = (first.starts_with("<?xml ") || first.starts_with("<!DOCTYPE")) &&
                     first.find("<uri") == first.npos && first.find("<sri") == first.npos;
  std::size_t end = text.find('\n') + 1;
  for (; end < text.size(); end = text.find('\n', end) + 1) {
    const std::string_view line = line_at(text, end);
    const std::string_view content = trimmed(line);
    if (content.empty()) continue;
    if (opens_root(content) && std::exchange(awaits_root, false)) continue;
    if (indentation(line) > margin) continue;
    const bool is_second_root =
        opens_root(content) &&
        !(first.starts_with("<uri") && !first.ends_with("</uri>") && !content.starts_with("<uri"));
    if (is_second_root || content.starts_with("<?xml ") || content.starts_with('{') ||
        punctuation.find(content.front()) == punctuation.npos) {
      break;
    }
  }
  return end;
}

}  // namespace

bool opens_json_array(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('[') && opens_json(trimmed(text.substr(1)));
}

void DocumentGrouper::take(std::span<const Input> lines) {
  if (!has_begun_) {
    const auto first = std::find_if(lines.begin(), lines.end(),
                                    [](const Input& line) { return !trimmed(line.text).empty(); });
    if (first == lines.end()) return consume_(lines);
    if (first->fault == Input::Fault::utf16) return consume_({{Input{first->text, 1}}});
    has_begun_ = true;
    has_byte_order_mark_ = lines.front().follows_byte_order_mark;
    is_list_ = !opens_document(trimmed(first->text));
  }
  if (is_list_) return consume_(lines);
  // The last line of the batch before is often all that is held.
  hold(lines.front());
  pass_on(false);
  lines = lines.subspan(1);
  const std::size_t whole = held_.empty() ? count_one_line_documents(lines) : 0;
  consume_(lines.first(whole));
  for (const Input& line : lines.subspan(whole)) hold(line);
  pass_on(false);
}

void DocumentGrouper::hold(const Input& line) {
  const bool is_too_long = line.fault == Input::Fault::too_long;
  if (is_too_long || line.line - next_line_ > max_document_size) finish();
  if (is_too_long) return consume_({&line, 1});
  if (held_.empty()) first_line_ = next_line_ = line.line;
  held_.append(line.line - next_line_, '\n').append(line.text) += '\n';
  next_line_ = line.line + 1;
}

void DocumentGrouper::pass_on(bool is_final) {
  if (!is_final && held_.size() < retry_size_) return;
  std::string_view rest = held_;
  while (!rest.empty()) {
    const std::size_t size = pass_on_one(rest, is_final || rest.size() > max_document_size + 1);
    if (size == 0) break;
    first_line_ += static_cast<std::uint64_t>(std::count(&rest[0], &rest[0] + size, '\n'));
    read_in_vain_ -= std::min(read_in_vain_, size);
    rest.remove_prefix(size);
  }
  constexpr std::size_t large = std::size_t{64} << 10U;
  retry_size_ = rest.size() < large ? 0 : std::min(2 * rest.size(), max_document_size + 2);
  held_.erase(0, held_.size() - rest.size());
}

// Passes on the first input of `text` and returns its size, or returns 0 to wait for more lines.
std::size_t DocumentGrouper::pass_on_one(std::string_view text, bool is_final) {
  using enum sri::Extent::Kind;
  const std::string_view line = line_at(text, 0);
  const std::string_view content = trimmed(line);
  std::size_t size = line.size() + 1;
  if (content.empty()) return size;
  const bool is_xml = opens_xml(content);
  if (const std::size_t end = plain_xml_size(text); end != 0 && text[end] == '\n') {
    size = end + 1;
  } else if (opens_document(content)) {
    sri::Extent extent{malformed, 0};
    if (read_in_vain_ == 0) {
      if (follows_xml_ && is_xml && !opens_root(content)) extent = sri::xml_epilog_extent(text);
      if (extent.kind == complete) return extent.size;
      if (extent.kind == malformed)
        extent = is_xml ? sri::xml_extent(text) : sri::json_extent(text);
    }
    if (extent.kind == unfinished && !is_final) return 0;
    if (extent.kind == complete) {
      size = text.find('\n', extent.size - 1) + 1;
    } else {
      const bool looks_whole = size == text.size() && (line.ends_with('}') || line.ends_with('>'));
      size = malformed_size(text);
      if (size == text.size() && !is_final && !looks_whole) return 0;
      read_in_vain_ = std::max(read_in_vain_, text.substr(0, extent.size).rfind('\n') + 1);
    }
  }
  follows_xml_ = is_xml;
  emit(text.substr(0, text.find_last_not_of('\n', size - 1) + 1));
  return size;
}

void DocumentGrouper::emit(std::string_view text) const {
  Input input{text, first_line_};
  std::string marked;
  if (text.size() > max_document_size) {
    input = {{}, first_line_, Input::Fault::too_long};
  } else if (opens_json_array(text)) {
    input = {{}, first_line_, Input::Fault::json_array};
  } else if (has_byte_order_mark_ && text.starts_with("<?xml ")) {
    // The mark overrules the encoding that is declared, so the XML reader must see it.
    input.text = marked.append(utf8::byte_order_mark).append(text);
  }
  consume_({&input, 1});
}

}  // namespace urigram::cli

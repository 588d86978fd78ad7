#include "cli/input/document_joiner.hpp"

#include <algorithm>
#include <optional>
#include <urigram/convert.hpp>

#include "sri/layout.hpp"

namespace urigram::cli {
namespace {

using sri::trimmed;

// A list of links may well start with a bad one, such as `{base}/a` or `<http://a>`.

bool opens_json(std::string_view line) {
  return line == "{" || (line.starts_with('{') && trimmed(line.substr(1)).starts_with('"'));
}

bool opens_xml(std::string_view line) {
  const std::string_view tag = line.substr(0, line.find_first_of(" \t>"));
  return tag.starts_with("<?") || tag.starts_with("<!") || tag == "<uri" || tag == "<sri" ||
         tag == "<SRI";
}

/// How many more braces a line of JSON opens than it closes; nothing if it ends inside a string.
std::optional<std::ptrdiff_t> braces_opened(std::string_view line) {
  std::ptrdiff_t opened = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') in_string = !in_string;
    if (line[i] == '\\')
      ++i;
    else if (!in_string)
      opened += (line[i] == '{') - (line[i] == '}');
  }
  return in_string ? std::nullopt : std::optional(opened);
}

/// A quicker test, for a file with one document a line.
bool is_whole_json(std::string_view line) {
  std::uint8_t balance = 0;
  for (const char c : line) balance += static_cast<std::uint8_t>((c == '{') - (c == '}'));
  return balance == 0 && line.ends_with('}');
}

}  // namespace

bool opens_json_array(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('[') && opens_json(trimmed(text.substr(1)));
}

void DocumentJoiner::decide(std::span<const Input> lines) {
  const auto has_content = [](const Input& line) { return !trimmed(line.text).empty(); };
  const auto first = std::find_if(lines.begin(), lines.end(), has_content);
  if (first == lines.end()) return;
  const auto second = std::find_if(first + 1, lines.end(), has_content);
  const std::string_view content = trimmed(first->text);
  if (opens_json_array(content) ||
      (content == "[" && second != lines.end() && opens_json(trimmed(second->text)))) {
    syntax_ = Syntax::json_array;
    document_ = {{}, first->line, Input::Fault::json_array};
    finish();
  } else {
    syntax_ = opens_json(content) ? Syntax::json : opens_xml(content) ? Syntax::xml : Syntax::lines;
  }
}

void DocumentJoiner::take(std::span<const Input> lines) {
  if (syntax_ == Syntax::undecided) decide(lines);
  if (syntax_ == Syntax::json_array) return;
  if (syntax_ == Syntax::undecided || syntax_ == Syntax::lines) return consume_(lines);
  for (const Input& line : lines) {
    const std::string_view content = trimmed(line.text);
    if (line.fault == Input::Fault::too_long) {
      append(line);
      if (document_.line == line.line) finish();
    } else if (syntax_ == Syntax::xml) {
      take_xml(line, content);
    } else if (!content.empty()) {
      take_json(line, content);
    }
  }
}

void DocumentJoiner::take_json(const Input& line, std::string_view content) {
  // A document that was cut short must not swallow those after it.
  if (may_end_ && content.starts_with('{')) finish();
  if (document_.line == 0 && is_whole_json(content)) return consume_({&line, 1});
  append(line);
  const std::optional<std::ptrdiff_t> opened = braces_opened(content);
  open_braces_ += opened.value_or(0);
  may_end_ = !opened || std::string_view("[,:").find(content.back()) == std::string_view::npos;
  if (open_braces_ <= 0) finish();
}

void DocumentJoiner::take_xml(const Input& line, std::string_view content) {
  // Only the root is called `uri`. A comment may follow it.
  if (may_end_ && (content.starts_with("<uri") || content.starts_with("<?xml "))) finish();
  if (document_.line != 0 || !content.empty()) append(line);
  if (!content.empty()) may_end_ = content.ends_with("</uri>");
}

void DocumentJoiner::append(const Input& line) {
  if (document_.line == 0) document_.line = last_line_ = line.line;
  const std::uint64_t breaks = line.line - last_line_;
  last_line_ = line.line;
  if (line.fault == Input::Fault::too_long ||
      text_.size() + breaks + line.text.size() > max_document_size) {
    document_.fault = Input::Fault::too_long;
  }
  if (document_.fault == Input::Fault::none) text_.append(breaks, '\n').append(line.text);
}

void DocumentJoiner::finish() {
  if (document_.line == 0) return;
  if (document_.fault == Input::Fault::none) document_.text = text_;
  consume_({&document_, 1});
  document_ = {};
  text_.clear();
  open_braces_ = 0;
  may_end_ = false;
}

}  // namespace urigram::cli

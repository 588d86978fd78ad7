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
  if (!line.starts_with('<')) return false;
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

/// How many lines at the start are whole documents for certain: in JSON, no `{` follows a `}`.
std::size_t count_whole_json(std::span<const Input> lines) {
  std::size_t count = 0;
  while (count + 1 < lines.size() && lines[count].text.ends_with('}') &&
         lines[count + 1].text.starts_with('{')) {
    ++count;
  }
  return count;
}

bool may_follow_a_root(const std::string& remarks) {
  return read_identifier("<sri/>" + remarks, {.from = Form::sri_xml}).has_value();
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
  for (; !lines.empty(); lines = lines.subspan(1)) {
    if (syntax_ == Syntax::json && document_.line == 0) {
      const std::size_t whole = count_whole_json(lines);
      consume_(lines.first(whole));
      lines = lines.subspan(whole);
    }
    take_line(lines.front());
  }
}

void DocumentJoiner::take_line(const Input& line) {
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

void DocumentJoiner::take_json(const Input& line, std::string_view content) {
  // A document that was cut short must not swallow those after it.
  if (may_end_ && content.starts_with('{')) finish();
  append(line);
  const std::optional<std::ptrdiff_t> opened = braces_opened(content);
  open_braces_ += opened.value_or(0);
  may_end_ = !opened || std::string_view("[,:").find(content.back()) == std::string_view::npos;
  if (open_braces_ <= 0) finish();
}

void DocumentJoiner::take_xml(const Input& line, std::string_view content) {
  if (outline_.is_ended_by(content)) finish();
  if (document_.line == 0 && !content.starts_with('<')) return consume_({&line, 1});
  append(line);
  outline_.read(content);
  if (outline_.is_complete()) finish();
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
  const bool ends_the_last = follows_xml_ && outline_.has_only_remarks() &&
                             document_.fault == Input::Fault::none && may_follow_a_root(text_);
  if (!ends_the_last) consume_({&document_, 1});
  document_ = {};
  text_.clear();
  open_braces_ = 0;
  outline_ = {};
  follows_xml_ = syntax_ == Syntax::xml;
  may_end_ = false;
}

}  // namespace urigram::cli

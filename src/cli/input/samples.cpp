// Any line would pass for an invalid input. So a file of the wrong kind, such as a JSON array, has
// to be recognized here, or it would be accepted without a word.

#include "cli/input/samples.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "cli/input/inputs.hpp"

namespace urigram::cli {
namespace {

constexpr std::size_t absent = std::string_view::npos;

std::size_t past_opening_brackets(std::string_view line) { return line.find_first_not_of(" \t[{"); }

/// Whether it begins with a JSON object's first key, however that is spaced or wrapped.
bool has_json_key(std::string_view line) {
  const std::size_t open = past_opening_brackets(line);
  if (open == absent || line[open] != '"' || line.find('{') > open) return false;
  const std::size_t close = line.find('"', open + 1);
  const std::size_t next = close == absent ? absent : line.find_first_not_of(" \t", close + 1);
  return next != absent && line[next] == ':';
}

class SampleFile {
 public:
  SampleFile(const Samples& samples, Reporter& reporter) : samples_(samples), reporter_(reporter) {}

  void take(const Input& line) {
    if (++lines_ == 1 && line.text.find('\r') != absent) return hold(line);
    if (held_) classify(*std::exchange(held_, std::nullopt));
    classify(line);
  }

  void finish() {
    if (!held_) return;
    refuse(*held_, held_->text.find('\r'), "the file has only one line; save it with LF or CRLF");
  }

 private:
  // A CR may be part of an input, unless no LF ends a line.
  void hold(const Input& line) {
    held_text_ = line.text;
    held_ = Input{held_text_, line.line};
  }

  void classify(const Input& line) {
    if (!has_begun_) refuse_if_json_array(line);
    if (is_refused_) return;
    if (has_json_key(line.text)) {
      Result<testing::Request> request = testing::read_request(line.text);
      if (request && samples_.take_request) return samples_.take_request(*std::move(request));
      if (request) return samples_.take_input(request->input);
      if (!samples_.inputs_may_be_json) return reporter_.reject(line, request.error());
    }
    samples_.take_input(line.text);
  }

  void refuse_if_json_array(const Input& line) {
    const std::size_t content = past_opening_brackets(line.text);
    has_brackets_ = has_brackets_ || content == absent || line.text.find('[') < content;
    if (content == absent) return;
    has_begun_ = true;
    if (has_brackets_ && line.text[content] == '"' && !samples_.inputs_may_be_json) {
      refuse(line, content,
             "this is a JSON array, or indented JSON; give one input or request a line, as "
             "jq -cr '.[]' writes an array");
    }
  }

  void refuse(const Input& line, std::size_t offset, std::string message) {
    reporter_.reject(
        line, Error(ErrorCode::invalid_document, offset, Component::none, std::move(message)));
    is_refused_ = true;
  }

  const Samples& samples_;
  Reporter& reporter_;
  std::uint64_t lines_ = 0;
  std::optional<Input> held_;
  std::string held_text_;
  bool has_brackets_ = false;
  bool has_begun_ = false;
  bool is_refused_ = false;
};

}  // namespace

bool may_be_json(const testing::Language& language) {
  const auto may_start_with = [&](std::string_view prefix) {
    const Status status = language.check(prefix);
    return status || status.error().offset == prefix.size();
  };
  return may_start_with("[\"") || may_start_with("{\"");
}

bool Samples::read(const std::vector<std::string>& paths, Reporter& reporter) const {
  for (const std::string& path : paths) {
    Inputs lines;
    lines.add_file(path);
    SampleFile file(*this, reporter);
    lines.for_each(reporter, Documents::no, [&](const Input& line) { file.take(line); });
    file.finish();
  }
  return reporter.exit() == Exit::success;
}

}  // namespace urigram::cli

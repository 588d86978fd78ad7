#include "cli/input/reporter.hpp"

#include <urigram/convert.hpp>

#include "text/wording.hpp"

namespace urigram::cli {
namespace {

// A CR is white space in a document, so the fault is then the start of the next one.
bool is_at_a_cr(const Place& place) {
  const std::size_t offset = std::min(place.offset, place.line.size());
  return place.line.substr(offset).starts_with('\r') ||
         place.line.substr(0, offset).ends_with('\r');
}

}  // namespace

Error error_of(Input::Fault fault) {
  if (fault == Input::Fault::utf16) {
    return {ErrorCode::invalid_utf8, 0, Component::none, "the file is in UTF-16; save it as UTF-8"};
  }
  if (fault == Input::Fault::json_array) {
    return {ErrorCode::invalid_document, 0, Component::none,
            "this is a JSON array; give its SRIs one after another, as jq '.[]' writes them"};
  }
  return {ErrorCode::too_long, 0, Component::none, "the input is longer than the limit of 64 MiB"};
}

void Reporter::reject(const Input& input, const Error& error) {
  report(input, error, {source_, input.line, input.text, error.offset}, shows_excerpts_);
}

void Reporter::reject(const Input& input, const ConvertError& error) {
  if (error.line != 0) {
    report(input, error, Place::at_offset(source_, input.line, input.text, error.offset),
           shows_excerpts_);
  } else if (is_sri(detect_form(input.text))) {
    reject_whole(input, error);
  } else {
    reject(input, static_cast<const Error&>(error));
  }
}

void Reporter::reject_whole(const Input& input, const Error& error) {
  report(input, error, {source_, input.line, input.text, 0}, false);
}

void Reporter::reject_unread(const Input& input) { reject_whole(input, error_of(input.fault)); }

void Reporter::reject_file(const std::string& path, std::string_view text, const Error& error) {
  message_.clear();
  const std::size_t cause_size = detail::Wording::append(message_, error);
  write_with_excerpt(Place::at_offset(printable(path), 1, text, error.offset), message_, cause_size,
                     console_.err());
  had_trouble_ = true;
}

void Reporter::complain(const Trouble& trouble) {
  console_.complain(trouble.what());
  had_trouble_ = true;
}

void Reporter::report(const Input& input, const Error& error, const Place& place,
                      bool with_excerpt) {
  ++rejected_;
  message_.clear();
  const std::size_t cause_size = detail::Wording::append(message_, error);
  const std::size_t size = message_.size();
  if (is_at_a_cr(place)) {
    message_.append(detail::Wording::before_advice).append("a CR alone does not end a line");
  }
  if (with_excerpt) {
    write_with_excerpt(place, message_, cause_size, out_);
  } else {
    write_message(place, message_, out_);
  }
  if (listener_) listener_(input, error, {message_.data(), size});
}

}  // namespace urigram::cli

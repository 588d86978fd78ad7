#include "cli/input/reporter.hpp"

#include <urigram/convert.hpp>

namespace urigram::cli {

std::string_view message_of(Input::Fault fault) noexcept {
  switch (fault) {
    case Input::Fault::too_long: return "the input is longer than the limit of 64 MiB";
    case Input::Fault::utf16: return "the file is in UTF-16; save it as UTF-8";
    case Input::Fault::none: break;
  }
  return {};
}

void Reporter::reject(const Input& input, const Error& error) {
  report({source_, input.line, input.text, error.offset}, error.message(), shows_excerpts_);
}

void Reporter::reject(const Input& input, const ConvertError& error) {
  if (error.line != 0) {
    report(Place::at_column(source_, input.line, input.text, error.line, error.column),
           error.message(), shows_excerpts_);
  } else if (is_sri(detect_form(input.text))) {
    reject(input, error.message());
  } else {
    reject(input, static_cast<const Error&>(error));
  }
}

void Reporter::reject(const Input& input, std::string_view message) {
  report({source_, input.line, input.text, 0}, message, false);
}

void Reporter::reject_unread(const Input& input) { reject(input, message_of(input.fault)); }

void Reporter::reject_file(const std::string& path, std::string_view text, const Error& error) {
  const Place place = Place::at_offset(path, text, error.offset);
  write_message(place, error.message(), console_.err());
  write_excerpt(place, console_.err());
  had_trouble_ = true;
}

void Reporter::complain(const Trouble& trouble) {
  console_.complain(trouble.what());
  had_trouble_ = true;
}

void Reporter::report(const Place& place, std::string_view message, bool with_excerpt) {
  ++rejected_;
  write_message(place, message, out_);
  if (with_excerpt) write_excerpt(place, out_);
}

}  // namespace urigram::cli

#include "cli/input/reporter.hpp"

#include <urigram/convert.hpp>

#include "sri/document.hpp"
#include "text/wording.hpp"

namespace urigram::cli {
namespace {

// A CR is white space in a document, so the fault is then the start of the next one.
bool is_at_a_cr(const Location& place) {
  const std::size_t offset = std::min(place.offset, place.line.size());
  return place.line.substr(offset).starts_with('\r') ||
         place.line.substr(0, offset).ends_with('\r');
}

}  // namespace

Error error_of(Input::Fault fault) {
  if (fault == Input::Fault::utf16) {
    return {ErrorCode::invalid_utf8, 0, Component::none, "the file is in UTF-16; save it as UTF-8"};
  }
  if (fault == Input::Fault::binary) {
    return {ErrorCode::invalid_utf8, 0, Component::none,
            "the file is not text; unpack it if it is compressed, or give -0 if items end in NUL"};
  }
  if (fault == Input::Fault::control) {
    return {ErrorCode::invalid_character, 0, Component::none,
            "found a control character, which a line of text cannot hold without -0"};
  }
  if (fault == Input::Fault::json_array) {
    return {ErrorCode::invalid_document, 0, Component::none,
            "this is a JSON array; give its SRIs one after another, as jq '.[]' writes them"};
  }
  return {ErrorCode::too_long, 0, Component::none, "the input is longer than the limit of 64 MiB"};
}

void Reporter::set_source(std::string_view source) {
  context_ = Secrets::Context::input;
  source_ = Secrets(printable(source), context_).hidden();
}

void Reporter::reject(const Input& input, const Error& error) { report(input, error, Scope::line); }

void Reporter::reject(const Input& input, const ConvertError& error) {
  if (sri::is_utf16_xml(input.text)) {
    report({{}, std::max<std::size_t>(error.line, 1)}, error, Scope::nothing, error.field);
  } else if (error.line != 0) {
    report(input, error, Scope::document, error.field);
  } else {
    report(input, error, is_sri(detect_form(input.text)) ? Scope::nothing : Scope::line);
  }
}

void Reporter::reject_in(const View& view, const Input& input, const Error& error) {
  report(input, error, view.str() == input.text ? Scope::line : Scope::nothing);
}

void Reporter::reject_by_grammar(const Input& input, const Error& error, bool is_whole_file) {
  if (error.code != ErrorCode::too_deep) {
    return report(input, error, is_whole_file ? Scope::document : Scope::line);
  }
  report(input, error, Scope::nothing);
  --rejected_;
  ++undecided_;
  had_trouble_ = true;
}

void Reporter::reject_whole(const Input& input, const Error& error) {
  report(input, error, Scope::nothing);
}

void Reporter::reject_unread(const Input& input) {
  if (input.fault != Input::Fault::control) {
    const bool is_text = input.fault != Input::Fault::utf16;
    return reject_whole(is_text ? input : Input{{}, input.line}, error_of(input.fault));
  }
  Error error = error_of(input.fault);
  error.offset = find_control(input.text);
  reject(input, error);
}

void Reporter::reject_file(const std::string& path, std::string_view text, const Error& error) {
  message_.clear();
  const std::size_t cause_size = detail::Wording::append(message_, error);
  const std::string source = printable(path);
  const Location place = Location::at_offset(source, 1, text, error.offset);
  write(place, cause_size, place, console_.err());
  had_trouble_ = true;
}

void Reporter::complain(const CommandError& trouble) {
  console_.complain(trouble.what());
  had_trouble_ = true;
}

void Reporter::report(const Input& input, const Error& error, Scope scope, std::string_view field) {
  ++rejected_;
  const auto place_in = [&](std::string_view text, std::size_t offset) {
    return scope == Scope::document ? Location::at_offset(source_, input.line, text, offset)
                                    : Location{source_, input.line, text, offset};
  };
  std::size_t offset = scope == Scope::nothing ? 0 : error.offset;
  const Location place = place_in(input.text, offset);
  const Secrets secrets(input.text, context_);
  context_ = secrets.context_of_next_line();

  message_.clear();
  std::size_t cause_size = detail::Wording::append(message_, error);
  if (withholds_inputs_) {
    message_ = "the text is refused (" + std::string(name_of(error.code)) +
               "), and is not shown since it may hold a password";
  } else if (secrets.covers(offset) && field.empty()) {
    message_ = "found a character that must be escaped in the userinfo, which is hidden here";
  } else if (secrets.covers(offset) || field.find("user-info") != field.npos ||
             (secrets.any() && message_.find("://") != message_.npos)) {
    // Such a message quotes the document after its first quotation mark.
    const std::size_t quote = message_.find('"');
    if (quote != message_.npos) message_.replace(quote, message_.npos, "text that is hidden here");
  }
  cause_size = secrets.covers(offset) ? message_.size() : std::min(cause_size, message_.size());
  const std::size_t size = message_.size();
  if (is_at_a_cr(place)) {
    message_.append(detail::Wording::before_advice).append("a CR alone does not end a line");
  }

  if (!shows_excerpts_ || withholds_inputs_ || scope == Scope::nothing) {
    write_message(place, message_, out_);
  } else if (secrets.any()) {
    const std::string shown = secrets.hidden_for_display(offset);
    write(place, cause_size, place_in(shown, offset), out_);
  } else {
    write(place, cause_size, place, out_);
  }
  if (!listener_) return;
  const std::string hidden = secrets.any() ? secrets.hidden() : std::string();
  listener_({secrets.any() ? std::string_view(hidden) : input.text, input.line}, error,
            {message_.data(), size});
}

// The advice that follows the cause, if any, moves to the caret.
void Reporter::write(const Location& place, std::size_t cause_size, const Location& shown,
                     Output& out) const {
  const std::string_view message = message_;
  const std::size_t advice = cause_size + detail::Wording::before_advice.size();
  write_message(place, message.substr(0, cause_size), out);
  write_excerpt(shown, message.substr(std::min(advice, message.size())), out);
}

}  // namespace urigram::cli

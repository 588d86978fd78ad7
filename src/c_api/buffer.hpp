#pragma once

// What is behind a `urigram_buffer`, and how a function puts its result there.

#include <urigram/urigram.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/form.hpp>
#include <urigram/reference.hpp>
#include <utility>
#include <vector>

#include "c_api/boundary.hpp"
#include "c_api/variables.hpp"

struct urigram_storage {
  /// A result is in one of these two. An input may be too, so each is replaced only at the end.
  urigram::Reference reference;
  std::string text;
  /// The next `text`, while it is written.
  std::string draft;

  urigram::FormData form;
  std::vector<urigram_pair> fields;

  std::optional<urigram::UriTemplate> last_template;
  urigram::c_api::Variables variables;
};

namespace urigram::c_api {

/// The buffer and the error of one call. The methods return its status.
class Output {
 public:
  Output(urigram_buffer& buffer, urigram_error* error) : buffer_(buffer), error_(error) {
    if (buffer.storage == nullptr) buffer.storage = std::make_unique<urigram_storage>().release();
  }

  urigram_storage& storage() const noexcept { return *buffer_.storage; }
  Reference& reference() const noexcept { return storage().reference; }

  /// After an operation that wrote to `reference()`.
  int give_reference(const Status& status = {}) const {
    return status ? show(reference().str()) : report_input(error_, status.error());
  }

  int give(Reference&& result) const {
    reference() = std::move(result);
    return show(reference().str());
  }
  int give(std::string result) const { return show(storage().text = std::move(result)); }
  template <class Value, class Failure>
  int give(Result<Value, Failure> result) const {
    return result ? give(std::move(*result)) : report_input(error_, result.error());
  }

  /// Gives what `append(text)` adds to an empty string, which keeps its memory from call to call.
  template <class Append>
  int give_appended(Append append) const {
    storage().draft.clear();
    append(storage().draft);
    storage().text.swap(storage().draft);
    return show(storage().text);
  }

 private:
  /// `result` has a terminator.
  int show(std::string_view result) const noexcept {
    buffer_.data = result.data();
    buffer_.size = result.size();
    return URIGRAM_OK;
  }

  urigram_buffer& buffer_;
  urigram_error* error_;
};

/// Empties `out`, and if the other arguments are sound returns what `call(output)` does.
template <class Call>
int into_buffer(bool are_sound, urigram_buffer* out, urigram_error* error, Call call) noexcept {
  if (out == nullptr) return report_argument(error);
  out->data = "";
  out->size = 0;
  if (!are_sound) return report_argument(error);
  return without_exceptions(error, [&]() -> int { return call(Output(*out, error)); });
}

/// The same for `call(text, output)`.
template <class Call>
int from_text(urigram_text text, bool are_sound, urigram_buffer* out, urigram_error* error,
              Call call) noexcept {
  return into_buffer(is_text(text) && are_sound, out, error,
                     [&](Output output) { return call(text_at(text.data, text.size), output); });
}

/// The same for `call(view, output)`, where the text is a reference.
template <class Call>
int from_view(urigram_text text, bool are_sound, urigram_buffer* out, urigram_error* error,
              Call call) noexcept {
  return into_buffer(are_sound, out, error, [&](Output output) {
    return with_view(text, error, [&](const View& view) { return call(view, output); });
  });
}

}  // namespace urigram::c_api

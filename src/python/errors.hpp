#pragma once

// The libraries' errors as Python's exceptions.

#include <cstddef>
#include <urigram/convert.hpp>
#include <urigram/result.hpp>
#include <utility>

#include "python/text.hpp"

namespace urigram::python {

/// Sets the exception without throwing. `place` names the text that `index` is in, or is null.
void set_error_at(const Error& error, std::size_t index, const char* place);
/// For an error whose offset is in `text`.
void set_error(const Error& error, const Text& text);

[[noreturn]] void raise(const Error& error);
[[noreturn]] void raise(const Error& error, const Text& text);
[[noreturn]] void raise_in_document(const ConvertError& error, const Text& document);

bool is_parse_error(const py::error_already_set& exception);

/// The value of `result`. The text, if one is given, is what the offset of its error is in.
template <class Value, class Failure, class... AtMostOneText>
Value or_raise(Result<Value, Failure>&& result, const AtMostOneText&... text) {
  if (!result) raise(result.error(), text...);
  return std::move(result).value();
}

}  // namespace urigram::python

#include "python/errors.hpp"

#include <string>

#include "python/module.hpp"

namespace urigram::python {
namespace {

// They live as long as the process.
py::handle error_type;
py::handle parse_error_type;

bool is_syntax_error(const Error& error) { return error.code < ErrorCode::too_long; }

py::object exception_of(const Error& error, std::size_t index, const std::string& message) {
  static const py::handle offset = PyUnicode_InternFromString("offset");
  static const py::handle code = PyUnicode_InternFromString("code");
  static const py::handle component = PyUnicode_InternFromString("component");
  py::object exception = (is_syntax_error(error) ? parse_error_type : error_type)(to_str(message));
  py::setattr(exception, offset, py::int_(index));
  py::setattr(exception, code, ascii_to_str(name_of(error.code)));
  if (error.component != Component::none) {
    py::setattr(exception, component, ascii_to_str(name_of(error.component)));
  }
  return exception;
}

void set_exception(const py::object& exception) {
  PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
}

}  // namespace

// No exception holds the text itself, which may have a password in it.
void set_error_at(const Error& error, std::size_t index, const char* place) {
  std::string message;
  if (place != nullptr && is_syntax_error(error)) {
    message.append(place).append("[").append(std::to_string(index)).append("]: ");
  }
  set_exception(exception_of(error, index, message.append(error.message())));
}

void set_error(const Error& error, const Text& text) {
  set_error_at(error, text.index_of(error.offset), text.name());
}

void raise(const Error& error) {
  set_error_at(error, error.offset, nullptr);
  throw py::error_already_set();
}

void raise(const Error& error, const Text& text) {
  set_error(error, text);
  throw py::error_already_set();
}

void raise_in_document(const ConvertError& error, const Text& document) {
  if (error.line == 0) raise(error, document);
  const py::object exception =
      exception_of(error, document.index_of(error.offset),
                   "line " + std::to_string(error.line) + ", column " +
                       std::to_string(error.column) + ": " + error.message());
  exception.attr("line") = error.line;
  exception.attr("column") = error.column;
  if (!error.field.empty()) exception.attr("field") = to_str(error.field);
  set_exception(exception);
  throw py::error_already_set();
}

bool is_parse_error(const py::error_already_set& exception) {
  return exception.matches(parse_error_type);
}

void define_errors(py::module_& module) {
  const py::dict defaults("offset"_a = 0, "code"_a = "", "component"_a = py::none(),
                          "line"_a = py::none(), "column"_a = py::none(), "field"_a = py::none());
  error_type = adopt(PyErr_NewExceptionWithDoc(
                         "urigram.Error",
                         "Input that urigram refuses.\n\n"
                         "`offset` is an index into the str or bytes at fault. `code` names the "
                         "cause, such as 'invalid_escape', and `component` the part, or is None. "
                         "A fault in an SRI document also has a `line`, a `column` and a `field`.",
                         PyExc_ValueError, defaults.ptr()))
                   .release();
  parse_error_type =
      adopt(PyErr_NewExceptionWithDoc("urigram.ParseError", "Text that does not match its grammar.",
                                      error_type.ptr(), nullptr))
          .release();
  module.attr("Error") = error_type;
  module.attr("ParseError") = parse_error_type;
}

}  // namespace urigram::python

#include "python/text.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "python/errors.hpp"
#include "python/reference.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::python {
namespace {

/// Takes the place of the `UnicodeEncodeError` that is set.
[[noreturn]] void refuse_surrogate(const Text& text) {
  const py::error_already_set cause;
  if (!cause.matches(PyExc_UnicodeEncodeError)) throw py::error_already_set(cause);
  const auto index = cause.value().attr("start").cast<std::size_t>();
  const Py_UCS4 surrogate = PyUnicode_ReadChar(text.object().ptr(), static_cast<Py_ssize_t>(index));
  set_error_at(
      {ErrorCode::invalid_utf8, 0, Component::none,
       "found U+" + ascii::hex(surrogate, 4) + ", a lone surrogate, which is no character"},
      index, text.name());
  throw py::error_already_set();
}

bool is_text(py::handle value) {
  return PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr()) ||
         as_reference(value) != nullptr;
}

py::object spelling_of(py::handle number) {
  if (PyBool_Check(number.ptr())) return py::str(number.ptr() == Py_True ? "true" : "false");
  // `str` may give the name of an enumeration's member.
  if (PyLong_Check(number.ptr())) return adopt(PyNumber_ToBase(number.ptr(), 10));
  return py::str(number);
}

}  // namespace

void Text::convert(Argument argument, Surrogates surrogates) {
  PyObject* given = argument.value.ptr();
  if (PyBytes_Check(given)) {
    object_ = py::reinterpret_borrow<py::object>(given);
    utf8_ = py::reinterpret_borrow<py::bytes>(given);
    return;
  }
  if (const ReferenceObject* reference = as_reference(given)) given = reference->text;
  if (!PyUnicode_Check(given)) argument.refuse_type("str, bytes or Reference");
  // A subclass is copied, since it could hash or print as something else.
  object_ = adopt(PyUnicode_FromObject(given));
  Py_ssize_t size = 0;
  if (const char* data = PyUnicode_AsUTF8AndSize(object_.ptr(), &size)) {
    utf8_ = {data, static_cast<std::size_t>(size)};
    return;
  }
  if (surrogates == Surrogates::refused) refuse_surrogate(*this);
  PyErr_Clear();
  encoded_ = py::reinterpret_steal<py::object>(
      PyUnicode_AsEncodedString(object_.ptr(), "utf-8", "surrogateescape"));
  if (!encoded_) refuse_surrogate(*this);
  utf8_ = py::reinterpret_borrow<py::bytes>(encoded_);
}

std::size_t Text::index_of(std::size_t offset) const {
  if (is_bytes() || is_ascii_str()) return offset;
  const std::size_t length = py::len(object_);
  std::size_t end = 0;
  for (std::size_t index = 0; index < length; ++index) {
    const char32_t character = PyUnicode_ReadChar(object_.ptr(), static_cast<Py_ssize_t>(index));
    // A surrogate stands for one byte, whether or not that is UTF-8 with its neighbours.
    end += utf8::is_scalar_value(character) ? utf8::size_of(character) : 1;
    if (end > offset) return index;
  }
  return length;
}

PlainText::PlainText(Argument argument) : Text(argument.name) {
  py::object spelled;
  if (!is_text(argument.value)) {
    if (!accepts(argument.value)) argument.refuse_type("str, bytes, Reference or a number");
    spelled = spelling_of(argument.value);
    argument.value = spelled;
  }
  convert(argument, Surrogates::stand_for_bytes);
}

bool PlainText::accepts(py::handle value) {
  // A NumPy array passes for a number, but has a length.
  return is_text(value) || (PyNumber_Check(value.ptr()) != 0 && PySequence_Check(value.ptr()) == 0);
}

py::object to_str(std::string_view utf8) {
  return adopt(
      PyUnicode_DecodeUTF8(utf8.data(), static_cast<Py_ssize_t>(utf8.size()), "surrogateescape"));
}

py::object ascii_to_str(std::string_view ascii) {
  py::object str = adopt(PyUnicode_New(static_cast<Py_ssize_t>(ascii.size()), 0x7F));
  std::copy(ascii.begin(), ascii.end(), static_cast<char*>(PyUnicode_DATA(str.ptr())));
  return str;
}

void refuse_choice(const Text& given, std::string_view choices) {
  raise({ErrorCode::invalid_argument, 0, Component::none,
         std::string(given.name()) + " cannot be '" + printable(utf8::truncated(given.utf8(), 80)) +
             "'; the choices are " + std::string(choices)});
}

}  // namespace urigram::python

#include "python/fast_call.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

namespace urigram::python {

void Argument::refuse_type(const char* expected) const {
  throw py::type_error(std::string(name) + " must be " + expected + ", not " +
                       Py_TYPE(value.ptr())->tp_name);
}

PyMethodDef* Signature::finish(const char* name, PyCFunction call, const char* doc,
                               bool is_method) {
  // `inspect` reads the signature from the start of the docstring, up to a line of `--`.
  doc_ = std::string(name) + (is_method ? "($self, /" : "($module, /");
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const auto& [parameter, default_value] = parameters_[i];
    doc_.append(i == positional_ ? ", *, " : ", ").append(parameter);
    if (default_value == nullptr) continue;
    doc_.append("=").append(default_value == Py_Ellipsis ? "..."
                                                         : std::string(py::repr(default_value)));
  }
  doc_.append(")\n--\n\n").append(doc);
  positional_ = std::min(positional_, parameters_.size());
  definition_ = {name, call, METH_FASTCALL | METH_KEYWORDS, doc_.c_str()};
  return &definition_;
}

void Signature::bind(std::span<PyObject* const> given, PyObject* keywords,
                     Argument* arguments) const {
  if (given.size() > positional_) {
    refuse("got too many positional arguments: it takes " + std::to_string(positional_));
  }
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    arguments[i] = {i < given.size() ? given[i] : parameters_[i].default_value,
                    parameters_[i].name};
  }
  // The values of the keywords follow the positional arguments.
  PyObject* const* value = given.data() + given.size();
  for (Py_ssize_t k = 0; keywords != nullptr && k < PyTuple_GET_SIZE(keywords); ++k) {
    PyObject* const keyword = PyTuple_GET_ITEM(keywords, k);
    const auto found = std::find_if(parameters_.begin(), parameters_.end(), [&](const auto& each) {
      return PyUnicode_CompareWithASCIIString(keyword, each.name) == 0;
    });
    const auto index = static_cast<std::size_t>(found - parameters_.begin());
    if (found == parameters_.end() || index < given.size()) {
      refuse((index < given.size() ? "got multiple values for argument "
                                   : "got an unexpected keyword argument ") +
             std::string(py::repr(keyword)));
    }
    arguments[index].value = value[k];
  }
  for (std::size_t i = given.size(); i < parameters_.size(); ++i) {
    if (!arguments[i].value) refuse(std::string("lacks the argument '") + arguments[i].name + "'");
  }
}

void Signature::refuse(const std::string& fault) const {
  throw py::type_error(definition_.ml_name + ("() " + fault));
}

void set_current_exception() noexcept {
  try {
    throw;
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::logic_error& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
}

}  // namespace urigram::python

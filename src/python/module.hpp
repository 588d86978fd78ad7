#pragma once

// Each file of this folder adds one topic to the module.

#include <urigram/file_path.hpp>
#include <urigram/schemes.hpp>
#include <urigram/testing/language.hpp>

#include "python/text.hpp"

namespace urigram::python {

void define_errors(py::module_& module);
void define_reference(py::module_& module);
void define_edits(PyTypeObject* reference_type);
void define_operations(py::module_& module);
void define_coding(py::module_& module);
void define_conversion(py::module_& module);
void define_templates(py::module_& module);
void define_grammars(py::module_& module);
void define_vectors(py::module_& module);

PathStyle path_style_of(Argument argument);

/// A `urigram.Schemes`, or the built-in ones for `None`.
const Schemes& schemes_of(Argument argument);

/// A `urigram.Grammar`, or the name of a built-in rule.
testing::Language language_of(Argument argument);

/// A `__new__` that also runs `__init__`, since pybind11 would let methods read an object that was
/// never built. It ignores the second `__init__` that follows.
inline PyObject* new_initialized(PyTypeObject* type, PyObject* arguments, PyObject* keywords) {
  PyObject* self = type->tp_base->tp_new(type, arguments, keywords);
  if (self != nullptr && type->tp_init(self, arguments, keywords) < 0) Py_CLEAR(self);
  return self;
}

/// A class that users know by the package's name, and that cannot be subclassed. Bind its methods
/// as lambdas that take a reference: through a pointer to a member, `None` would be a null `this`.
template <class Bound>
py::class_<Bound> define_class(py::module_& module, const char* name, const char* doc) {
  const py::custom_type_setup always_initialized(
      [](PyHeapTypeObject* heap) { heap->ht_type.tp_new = new_initialized; });
  py::class_<Bound> type(module, name, doc, py::is_final(), always_initialized);
  type.attr("__module__") = "urigram";
  return type;
}

}  // namespace urigram::python

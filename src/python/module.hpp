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

/// A class that users know by the package's name, and that cannot be subclassed.
template <class Bound>
py::class_<Bound> define_class(py::module_& module, const char* name, const char* doc) {
  py::class_<Bound> type(module, name, doc, py::is_final());
  type.attr("__module__") = "urigram";
  return type;
}

}  // namespace urigram::python

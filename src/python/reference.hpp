#pragma once

// `urigram.Reference`. It is a plain CPython type, since an instance of a pybind11 class takes two
// allocations and an entry in a hash table.

#include <optional>
#include <urigram/reference.hpp>

#include "python/errors.hpp"

namespace urigram::python {

struct ReferenceObject {
  PyObject base;
  /// Exactly a `str`, and the caller's own if it was parsed from one.
  PyObject* text;
  /// Of the UTF-8 that `text` owns.
  View view;
};

/// Null for an object of any other type.
const ReferenceObject* as_reference(py::handle object) noexcept;

/// A `Reference`, or text that is parsed as one.
struct AnyReference {
  explicit AnyReference(Argument argument);

  Text text;
  View view;
};

py::object to_object(const Reference& reference);
/// For a result that is often the input unchanged, whose text it then shares.
py::object to_object(const Reference& reference, const AnyReference& input);

/// `None` gives `nullopt`.
std::optional<Rule> rule_of(Argument argument);
Component component_of(Argument argument);

}  // namespace urigram::python

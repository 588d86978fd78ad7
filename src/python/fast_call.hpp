#pragma once

// Defines functions, types, methods and properties that CPython calls directly.
//
// pybind11's own `def` packs the arguments into a tuple and tries each overload, which takes
// several times as long as parsing a URI. What it defines also has no signature for `inspect`, and
// cannot be pickled, as `multiprocessing` must. These take the same `"name"_a = default`
// annotations.

#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace urigram::python {

namespace py = pybind11;
using namespace py::literals;

/// Takes a new reference from CPython, where null means that an exception is set.
inline py::object adopt(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

/// What a caller gave for one parameter. Each parameter of a function is a type made from this.
struct Argument {
  py::handle value;
  const char* name;

  bool is_none() const noexcept { return value.is_none(); }
  explicit operator bool() const { return py::bool_(py::reinterpret_borrow<py::object>(value)); }

  [[noreturn]] void refuse_type(const char* expected) const;
};

class Signature {
 public:
  void add(const py::arg& parameter) { parameters_.push_back({parameter.name, nullptr}); }
  void add(const py::arg_v& parameter) {
    parameters_.push_back({parameter.name, parameter.value.inc_ref().ptr()});
  }
  void add(py::kw_only /*marker*/) { positional_ = parameters_.size(); }

  /// After the last `add`. The result lasts as long as this does.
  PyMethodDef* finish(const char* name, PyCFunction call, const char* doc, bool is_method);

  /// Gives each parameter its value, from a call by the vectorcall protocol or from its default.
  void bind(std::span<PyObject* const> given, PyObject* keywords, Argument* arguments) const;

 private:
  struct Parameter {
    const char* name;
    PyObject* default_value;
  };

  [[noreturn]] void refuse(const std::string& fault) const;

  std::vector<Parameter> parameters_;
  std::size_t positional_ = SIZE_MAX;
  std::string doc_;
  PyMethodDef definition_{};
};

/// Turns the C++ exception that is being handled into Python's.
void set_current_exception() noexcept;

/// `body` may also fail without the cost of throwing: it sets an exception, and returns null.
template <class Body>
PyObject* guarded(const Body& body) noexcept {
  try {
    return body().release().ptr();
  } catch (...) {
    set_current_exception();
    return nullptr;
  }
}

/// Each lambda is a type of its own, and so has its own `signature` and `call`.
template <class Lambda, bool IsMethod, class = decltype(+Lambda{})>
struct FastCall;

template <class Lambda, bool IsMethod, class Returned, class... Parameters>
struct FastCall<Lambda, IsMethod, Returned (*)(Parameters...)> {
  static inline Signature signature;

  template <std::size_t... Index>
  static Returned call_with(const Argument* arguments, std::index_sequence<Index...> /*all*/) {
    // Braces convert from left to right, so the first bad argument is the one that is reported.
    const std::tuple<std::decay_t<Parameters>...> converted{
        std::decay_t<Parameters>(arguments[Index])...};
    return std::apply(Lambda{}, converted);
  }

  static PyObject* call(PyObject* self, PyObject* const* given, Py_ssize_t count,
                        PyObject* keywords) noexcept {
    return guarded([&] {
      std::array<Argument, sizeof...(Parameters)> arguments{Argument{self, "self"}};
      signature.bind({given, static_cast<std::size_t>(count)}, keywords,
                     arguments.data() + (IsMethod ? 1 : 0));
      return call_with(arguments.data(), std::index_sequence_for<Parameters...>());
    });
  }

  template <class... Annotations>
  static PyMethodDef* define(const char* name, const char* doc, const Annotations&... annotations) {
    static_assert((IsMethod + ... + std::is_base_of_v<py::arg, Annotations>) ==
                  sizeof...(Parameters));
    (signature.add(annotations), ...);
    const auto untyped = reinterpret_cast<void (*)()>(call);
    return signature.finish(name, reinterpret_cast<PyCFunction>(untyped), doc, IsMethod);
  }
};

template <class Lambda, class... Annotations>
void define_function(py::handle module, const char* name, const char* doc, Lambda /*body*/,
                     const Annotations&... annotations) {
  PyMethodDef* definition = FastCall<Lambda, false>::define(name, doc, annotations...);
  module.attr(name) =
      adopt(PyCFunction_NewEx(definition, module.ptr(), module.attr("__name__").ptr()));
}

/// A type whose instances are `Object`s, and that lives as long as the process. `name` is a literal
/// that starts with the package's.
template <class Object>
PyTypeObject* define_type(py::handle module, const char* name, const char* doc,
                          std::vector<PyType_Slot> functions) {
  functions.insert(functions.end(), {{Py_tp_doc, const_cast<char*>(doc)}, {0, nullptr}});
  PyType_Spec spec{name, sizeof(Object), 0, Py_TPFLAGS_DEFAULT, functions.data()};
  const py::handle type = adopt(PyType_FromSpec(&spec)).release();
  py::setattr(module, type.attr("__name__"), type);
  return reinterpret_cast<PyTypeObject*>(type.ptr());
}

/// A read-only property. The lambda takes the `Object`.
template <class Object, class Lambda>
void define_getter(PyTypeObject* type, const char* name, const char* doc, Lambda /*read*/) {
  const getter get = [](PyObject* self, void* /*closure*/) {
    return guarded([self] { return Lambda{}(*reinterpret_cast<const Object*>(self)); });
  };
  static PyGetSetDef definition{name, get, nullptr, doc, nullptr};
  py::handle(&type->ob_base.ob_base).attr(name) = adopt(PyDescr_NewGetSet(type, &definition));
}

/// The lambda's first parameter is `self`, and has no annotation.
template <class Lambda, class... Annotations>
void define_method(PyTypeObject* type, const char* name, const char* doc, Lambda /*body*/,
                   const Annotations&... annotations) {
  py::handle(&type->ob_base.ob_base).attr(name) =
      adopt(PyDescr_NewMethod(type, FastCall<Lambda, true>::define(name, doc, annotations...)));
}

}  // namespace urigram::python

#pragma once

// Python's strings as the UTF-8 that the libraries read, and the reverse.

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include "python/fast_call.hpp"

namespace urigram::python {

/// A `str`, `bytes` or a `Reference`. It borrows the object's memory, and keeps the object alive.
/// A lone surrogate that is refused is a `ParseError`.
class Text {
 public:
  /// U+DC80 to U+DCFF may stand for bytes that are not UTF-8, as in file names (PEP 383).
  enum class Surrogates : bool { refused, stand_for_bytes };

  explicit Text(Argument argument, Surrogates surrogates = Surrogates::refused)
      : name_(argument.name) {
    PyObject* const object = argument.value.ptr();
    if (PyUnicode_CheckExact(object) && PyUnicode_IS_COMPACT_ASCII(object)) {
      borrow_ascii(object);
    } else {
      convert(argument, surrogates);
    }
  }

  std::string_view utf8() const noexcept { return utf8_; }
  /// Exactly a `str`, unless `is_bytes`.
  const py::object& object() const noexcept { return object_; }
  bool is_bytes() const noexcept { return PyBytes_Check(object_.ptr()); }
  bool is_ascii_str() const noexcept { return !is_bytes() && PyUnicode_IS_ASCII(object_.ptr()); }
  /// Of the parameter.
  const char* name() const noexcept { return name_; }

  /// The index in `object` of the character that the byte at `offset` is a part of.
  std::size_t index_of(std::size_t offset) const;

 protected:
  explicit Text(const char* name) noexcept : name_(name) {}
  void convert(Argument argument, Surrogates surrogates);

 private:
  void borrow_ascii(PyObject* str) noexcept {
    object_ = py::reinterpret_borrow<py::object>(str);
    utf8_ = {static_cast<const char*>(PyUnicode_DATA(str)),
             static_cast<std::size_t>(PyUnicode_GET_LENGTH(str))};
  }

  py::object object_;
  /// Holds `utf8_`, if `object_` has no UTF-8 of its own.
  py::object encoded_;
  std::string_view utf8_;
  const char* name_;
};

/// Data that is to be escaped, so it may hold any byte. A number is its digits, and a `bool` "true"
/// or "false".
class PlainText : public Text {
 public:
  explicit PlainText(Argument argument);

  static bool accepts(py::handle value);
};

/// Bytes that are not UTF-8 become the surrogates that a `PlainText` takes back.
py::object to_str(std::string_view utf8);
inline py::object to_str_or_none(std::optional<std::string_view> utf8) {
  return utf8 ? to_str(*utf8) : py::none();
}
/// Quicker, where the caller knows.
py::object ascii_to_str(std::string_view ascii);

[[noreturn]] void refuse_choice(const Text& given, std::string_view choices);

/// Looks a name up with a library's function, such as `level_named`.
template <class Value>
Value named(Argument argument, std::optional<Value> (*look_up)(std::string_view) noexcept,
            std::string_view choices) {
  const Text name(argument);
  if (const std::optional<Value> value = look_up(name.utf8())) return *value;
  refuse_choice(name, choices);
}

/// The same for a choice that has names only in Python.
template <class Value>
Value one_of(Argument argument, std::initializer_list<std::pair<std::string_view, Value>> choices) {
  const Text given(argument);
  for (const auto& [name, value] : choices) {
    if (name == given.utf8()) return value;
  }
  std::string names;
  for (const auto& choice : choices) names.append(names.empty() ? "" : ", ").append(choice.first);
  refuse_choice(given, names);
}

}  // namespace urigram::python

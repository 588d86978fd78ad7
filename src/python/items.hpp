#pragma once

// Walks the collections that stand for segments, parameters and the fields of a form.

#include "python/text.hpp"

namespace urigram::python {

inline bool is_mapping(py::handle value) {
  if (PyList_Check(value.ptr()) || PyTuple_Check(value.ptr())) return false;
  return PyDict_Check(value.ptr()) || py::hasattr(value, "items");
}

/// Calls `visit` with each member of an iterable. A text, a number or `None` is its only member.
template <class Visit>
void for_each_member(Argument members, const Visit& visit) {
  if (members.is_none() || PlainText::accepts(members.value)) return visit(members);
  // A bytearray would pass for a list of numbers, and a mapping for a list of its keys.
  if (PyByteArray_Check(members.value.ptr()) || PyMemoryView_Check(members.value.ptr()) ||
      is_mapping(members.value) || !py::isinstance<py::iterable>(members.value)) {
    members.refuse_type("str, bytes, Reference, a number, or an iterable of those");
  }
  for (const py::handle member : members.value) visit(Argument{member, members.name});
}

/// Calls `visit` with each key and value of a mapping, or of an iterable of pairs.
template <class Visit>
void for_each_pair(Argument pairs, const Visit& visit) {
  if (PlainText::accepts(pairs.value)) pairs.refuse_type("a mapping or an iterable of pairs");
  const py::object items = is_mapping(pairs.value)
                               ? pairs.value.attr("items")()
                               : py::reinterpret_borrow<py::object>(pairs.value);
  for (const py::handle item : items) {
    const bool is_sequence = PyTuple_Check(item.ptr()) || PyList_Check(item.ptr());
    const py::tuple pair =
        is_sequence ? py::tuple(py::reinterpret_borrow<py::object>(item)) : py::tuple();
    if (pair.size() != 2) Argument{item, "each item"}.refuse_type("a pair of a key and a value");
    visit(PlainText({PyTuple_GET_ITEM(pair.ptr(), 0), "key"}),
          Argument{PyTuple_GET_ITEM(pair.ptr(), 1), "value"});
  }
}

/// The same, but a value that is an iterable repeats its key for each member.
template <class Visit>
void for_each_field(Argument fields, const Visit& visit) {
  for_each_pair(fields, [&](const PlainText& key, Argument values) {
    for_each_member(values, [&](Argument value) { visit(key, value); });
  });
}

}  // namespace urigram::python

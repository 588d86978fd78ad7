#include "python/matches.hpp"

#include "text/utf8.hpp"

namespace urigram::python {
namespace {

/// A plain CPython type, since one text can have millions of matches, and an instance of a pybind11
/// class takes four times the memory.
struct MatchObject {
  PyObject base;
  PyObject* rule;
  PyObject* source;
  Py_ssize_t start;
  Py_ssize_t end;
  Py_ssize_t depth;
};

// It lives as long as the process.
PyTypeObject* match_type = nullptr;

const MatchObject& match_of(PyObject* self) { return *reinterpret_cast<MatchObject*>(self); }

void destroy_match(PyObject* self) {
  Py_DECREF(match_of(self).rule);
  Py_DECREF(match_of(self).source);
  PyObject_Free(self);
  Py_DECREF(match_type);
}

PyObject* represent_match(PyObject* self) {
  const MatchObject& match = match_of(self);
  return PyUnicode_FromFormat("<Match %U [%zd:%zd]>", match.rule, match.start, match.end);
}

/// Cut only when it is asked for: the texts of deeply nested matches add up to a square.
py::object matched_text(const MatchObject& match) {
  return adopt(PySequence_GetSlice(match.source, match.start, match.end));
}

py::tuple properties_of(PyObject* self) {
  const MatchObject& match = match_of(self);
  return py::make_tuple(py::handle(match.rule), match.start, match.end, match.depth,
                        matched_text(match));
}

PyObject* compare_matches(PyObject* self, PyObject* other, int operation) {
  if (Py_TYPE(other) != match_type || (operation != Py_EQ && operation != Py_NE)) {
    Py_RETURN_NOTIMPLEMENTED;
  }
  return guarded([&] {
    return py::bool_(properties_of(self).equal(properties_of(other)) == (operation == Py_EQ));
  });
}

Py_hash_t hash_match(PyObject* self) {
  const auto properties =
      py::reinterpret_steal<py::object>(guarded([self] { return properties_of(self); }));
  return properties ? PyObject_Hash(properties.ptr()) : -1;
}

}  // namespace

MatchList::MatchList(const Text& text) : source_(text.object()) {
  if (text.is_bytes() || text.is_ascii_str()) return;
  indices_.reserve(text.utf8().size() + 1);
  std::size_t characters = 0;
  for (const char byte : text.utf8()) {
    if (!utf8::is_continuation(byte)) ++characters;
    indices_.push_back(characters - 1);
  }
  indices_.push_back(characters);
}

py::object MatchList::match(std::string_view rule, std::size_t begin, std::size_t end,
                            std::size_t depth) {
  const auto index = [this](std::size_t at) {
    return static_cast<Py_ssize_t>(indices_.empty() ? at : indices_[at]);
  };
  py::object& name = rule_names_[rule.data()];
  if (!name) name = to_str(rule);
  auto* const match = PyObject_New(MatchObject, match_type);
  if (match == nullptr) throw py::error_already_set();
  *match = {match->base,  name.inc_ref().ptr(), source_.inc_ref().ptr(),
            index(begin), index(end),           static_cast<Py_ssize_t>(depth)};
  return py::reinterpret_steal<py::object>(&match->base);
}

void define_match(py::module_& module) {
  match_type = define_type<MatchObject>(
      module, "urigram.Match",
      "A part of a text that a rule matched. Two are equal if all their properties are.",
      {{Py_tp_dealloc, reinterpret_cast<void*>(destroy_match)},
       {Py_tp_repr, reinterpret_cast<void*>(represent_match)},
       {Py_tp_hash, reinterpret_cast<void*>(hash_match)},
       {Py_tp_richcompare, reinterpret_cast<void*>(compare_matches)}});
  // Only `MatchList` makes one.
  match_type->tp_new = nullptr;
  const auto define = [](const char* name, const char* doc, auto read) {
    define_getter<MatchObject>(match_type, name, doc, read);
  };
  define("rule", "The name, as the grammar spells it.",
         [](const MatchObject& self) { return py::reinterpret_borrow<py::object>(self.rule); });
  define("text", "What it matched; bytes if the input was.",
         [](const MatchObject& self) { return matched_text(self); });
  define("start", "The index in the input at which it starts.",
         [](const MatchObject& self) { return py::int_(self.start); });
  define("end", "The index just past it.",
         [](const MatchObject& self) { return py::int_(self.end); });
  define("depth", "How many matches lie around this one.",
         [](const MatchObject& self) { return py::int_(self.depth); });
}

}  // namespace urigram::python

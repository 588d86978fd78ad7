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
  match_type =
      define_type<MatchObject>(module, "urigram.Match", "A part of a text that a rule matched.",
                               {{Py_tp_dealloc, reinterpret_cast<void*>(destroy_match)},
                                {Py_tp_repr, reinterpret_cast<void*>(represent_match)}});
  // Only `MatchList` makes one.
  match_type->tp_new = nullptr;
  const auto define = [](const char* name, const char* doc, auto read) {
    define_getter<MatchObject>(match_type, name, doc, read);
  };
  define("rule", "The name, as the grammar spells it.",
         [](const MatchObject& self) { return py::reinterpret_borrow<py::object>(self.rule); });
  // Cut only when it is asked for: the texts of deeply nested matches add up to a square.
  define("text", "What it matched; bytes if the input was.", [](const MatchObject& self) {
    return adopt(PySequence_GetSlice(self.source, self.start, self.end));
  });
  define("start", "The index in the input at which it starts.",
         [](const MatchObject& self) { return py::int_(self.start); });
  define("end", "The index just past it.",
         [](const MatchObject& self) { return py::int_(self.end); });
  define("depth", "How many matches lie around this one.",
         [](const MatchObject& self) { return py::int_(self.depth); });
}

}  // namespace urigram::python

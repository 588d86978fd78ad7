#include "python/matches.hpp"

#include "python/module.hpp"
#include "text/utf8.hpp"

namespace urigram::python {
namespace {

struct Match {
  py::object rule;
  py::object source;
  std::size_t start;
  std::size_t end;
  std::size_t depth;

  // Cut only when it is asked for: the texts of deeply nested matches add up to a square.
  py::object text() const {
    return source[py::slice(static_cast<Py_ssize_t>(start), static_cast<Py_ssize_t>(end), 1)];
  }
};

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
                            std::size_t depth) const {
  const auto index = [this](std::size_t at) { return indices_.empty() ? at : indices_[at]; };
  return py::cast(Match{to_str(rule), source_, index(begin), index(end), depth});
}

void define_match(py::module_& module) {
  define_class<Match>(module, "Match", "A part of a text that a rule matched.")
      .def_readonly("rule", &Match::rule, "The name, as the grammar spells it.")
      .def_property_readonly("text", &Match::text, "What it matched; bytes if the input was.")
      .def_readonly("start", &Match::start, "The index in the input at which it starts.")
      .def_readonly("end", &Match::end, "The index just past it.")
      .def_readonly("depth", &Match::depth, "How many matches lie around this one.")
      .def("__repr__", [](const Match& self) {
        return py::str("<Match {} [{}:{}]>").format(self.rule, self.start, self.end);
      });
}

}  // namespace urigram::python

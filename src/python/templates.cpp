// `urigram.Template`: URI templates (RFC 6570).

#include <string>
#include <urigram/template.hpp>
#include <vector>

#include "python/items.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"

namespace urigram::python {
namespace {

TemplateValue template_value(Argument value) {
  const auto text_of = [](Argument member) { return std::string(PlainText(member).utf8()); };
  if (value.is_none()) return {};
  if (PlainText::accepts(value.value)) return text_of(value);
  // A member that is `None` is undefined, and so left out (RFC 6570 section 2.3).
  if (is_mapping(value.value)) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for_each_pair(value, [&](const PlainText& key, Argument member) {
      if (!member.is_none()) pairs.emplace_back(key.utf8(), text_of({member.value, value.name}));
    });
    return {std::move(pairs)};
  }
  std::vector<std::string> list;
  for_each_member(value, [&](Argument member) {
    if (!member.is_none()) list.push_back(text_of(member));
  });
  return {std::move(list)};
}

class Template {
 public:
  explicit Template(py::handle text)
      : given_({text, "text"}),
        parsed_(or_raise(UriTemplate::parse(given_.utf8()), given_)),
        names_(parsed_.variables()) {
    for (const std::string& name : names_) keys_.push_back(to_str(name));
  }

  std::string_view str() const noexcept { return parsed_.str(); }

  py::list variables() const {
    py::list names;
    for (const py::object& key : keys_) names.append(key);
    return names;
  }

  /// `Expansion` is a `Reference` or a `std::string`.
  template <class Expansion>
  Expansion expand(const py::args& mappings, const py::kwargs& keywords) const {
    // With a named parameter, pybind11 would not let a variable be called `self`.
    if (mappings.size() > 1) throw py::type_error("a template takes at most one mapping");
    const py::handle mapping = mappings.empty() ? Py_None : PyTuple_GET_ITEM(mappings.ptr(), 0);
    if (!mapping.is_none() && !is_mapping(mapping)) {
      Argument{mapping, "variables"}.refuse_type("a mapping");
    }
    std::vector<TemplateVariable> variables;
    variables.reserve(names_.size());
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const py::handle holder = holds(keywords, keys_[i]) ? py::handle(keywords) : mapping;
      if (!holds(holder, keys_[i])) continue;
      const py::object value = holder[keys_[i]];
      variables.push_back({names_[i], template_value({value, names_[i].c_str()})});
    }
    Expansion expansion;
    // The offset of a syntax error is in the expansion, which the message then says.
    const Status status = parsed_.expand(variables, expansion);
    if (!status && status.error().code != ErrorCode::invalid_argument) raise(status.error());
    if (!status) raise(status.error(), given_);
    return expansion;
  }

 private:
  static bool holds(py::handle mapping, py::handle key) {
    const int found = mapping.is_none() ? 0 : PySequence_Contains(mapping.ptr(), key.ptr());
    if (found < 0) throw py::error_already_set();
    return found != 0;
  }

  Text given_;
  UriTemplate parsed_;
  std::vector<std::string> names_;
  std::vector<py::object> keys_;
};

}  // namespace

void define_templates(py::module_& module) {
  define_class<Template>(module, "Template",
                         "A URI template (RFC 6570), such as '/users/{id}{?page}'.")
      .def(py::init<py::handle>(), "text"_a)
      .def_property_readonly(
          "variables", [](const Template& self) { return self.variables(); },
          "Each name once, in the order of first use.")
      .def(
          "expand",
          [](const Template& self, const py::args& mappings, const py::kwargs& keywords) {
            return to_object(self.expand<Reference>(mappings, keywords));
          },
          "The Reference for the values in a mapping and in keywords.\n\n"
          "A value is text, a number, a list or a mapping; one that is None or missing is "
          "undefined. Raises Error if a value would change the structure around it, as '..' would.")
      .def(
          "expand_text",
          [](const Template& self, const py::args& mappings, const py::kwargs& keywords) {
            return to_str(self.expand<std::string>(mappings, keywords));
          },
          "As expand, but a str, whether or not it is a valid reference.")
      .def("__str__", [](const Template& self) { return self.str(); })
      .def("__repr__",
           [](const Template& self) { return py::str("Template({!r})").format(self.str()); })
      .def(
          "__eq__", [](const Template& a, const Template& b) { return a.str() == b.str(); },
          py::is_operator())
      .def("__hash__", [](const Template& self) { return py::hash(to_str(self.str())); })
      .def("__reduce__", [](const Template& self) {
        return py::make_tuple(py::type::of<Template>(), py::make_tuple(self.str()));
      });
}

}  // namespace urigram::python

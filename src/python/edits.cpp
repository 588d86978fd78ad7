// The methods of a `Reference` that return an edited copy.

#include "python/items.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"

namespace urigram::python {
namespace {

/// How an edit writes the text that it is given.
class Coding {
 public:
  explicit Coding(Argument name)
      : kind_(one_of<Content::Kind>(name, {{"plain", Content::Kind::plain},
                                           {"international", Content::Kind::international},
                                           {"form", Content::Kind::form},
                                           {"escaped", Content::Kind::escaped}})) {}

  Content operator()(const Text& text) const { return {text.utf8(), kind_}; }

 private:
  Content::Kind kind_;
};

template <class Edit>
py::object edited(const AnyReference& original, const Edit& edit) {
  Reference copy(original.view);
  edit(copy);
  return to_object(copy, original);
}

/// A port that is an `int` is held to the range that `Reference.port` reads.
Status set_port_number(Reference& reference, py::handle number) {
  int overflows = 0;
  return reference.set_port_number(PyLong_AsLongLongAndOverflow(number.ptr(), &overflows));
}

void replace_component(Reference& reference, Argument value, const Coding& coding) {
  if (value.value.ptr() == Py_Ellipsis) return;
  const Component component = component_named(value.name).value();
  if (value.is_none()) return reference.remove(component);
  if (component == Component::port && PyLong_CheckExact(value.value.ptr())) {
    return or_raise(set_port_number(reference, value.value));
  }
  const PlainText text(value);
  or_raise(reference.set(component, coding(text)), text);
}

/// A negative index counts from the end. `slots` is 1 where the end itself is a place.
std::size_t segment_index(const View& reference, Argument index, Py_ssize_t slots = 0) {
  const auto count = static_cast<Py_ssize_t>(reference.segments().size());
  Py_ssize_t at = PyNumber_AsSsize_t(index.value.ptr(), PyExc_IndexError);
  if (at == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  if (at < 0) at += count;
  if (at < 0 || at >= count + slots) throw py::index_error("segment index out of range");
  return static_cast<std::size_t>(at);
}

using ParameterEdit = Status (Reference::*)(Content, const std::optional<Content>&);

void edit_parameter(Reference& reference, ParameterEdit edit, const PlainText& key, Argument value,
                    const Coding& coding) {
  if (value.is_none()) return or_raise((reference.*edit)(coding(key), std::nullopt), key);
  const PlainText text(value);
  const Status status = (reference.*edit)(coding(key), coding(text));
  if (status) return;
  // The error does not say which of the two its offset is in.
  or_raise(Reference().append_parameter(coding(key), std::nullopt), key);
  raise(status.error(), text);
}

void define_replace(PyTypeObject* type) {
  const py::ellipsis keep;
  define_method(
      type, "replace",
      "A copy with these components; None removes one.\n\n"
      "Each is escaped so that it cannot leave its place. `coding` says how: 'plain' escapes all "
      "that a URI cannot hold, 'international' keeps what an IRI can, 'form' writes a space in a "
      "query as '+', and 'escaped' checks text that is escaped already.",
      [](const AnyReference& self, Argument scheme, Argument authority, Argument userinfo,
         Argument user, Argument password, Argument host, Argument port, Argument path,
         Argument query, Argument fragment, Coding coding) {
        return edited(self, [&](Reference& copy) {
          // The scheme decides how the rest is escaped, and a whole comes before its parts.
          for (const Argument& value :
               {scheme, authority, userinfo, user, password, host, port, path, query, fragment}) {
            replace_component(copy, value, coding);
          }
        });
      },
      py::kw_only(), "scheme"_a = keep, "authority"_a = keep, "userinfo"_a = keep, "user"_a = keep,
      "password"_a = keep, "host"_a = keep, "port"_a = keep, "path"_a = keep, "query"_a = keep,
      "fragment"_a = keep, "coding"_a = "plain");
}

void define_segment_edits(PyTypeObject* type) {
  define_method(
      type, "with_added_segments",
      "A copy with one segment, or each of an iterable, at the end of its path. A segment takes "
      "the place of an empty last one, and a '/' in it is escaped.",
      [](const AnyReference& self, Argument segments, Coding coding) {
        return edited(self, [&](Reference& copy) {
          for_each_member(segments, [&](Argument member) {
            const PlainText segment(member);
            or_raise(copy.append_segment(coding(segment)), segment);
          });
        });
      },
      "segments"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_segment", "A copy with this in place of segments[index].",
      [](const AnyReference& self, Argument index, const PlainText& segment, Coding coding) {
        return edited(self, [&](Reference& copy) {
          or_raise(copy.replace_segment(segment_index(copy, index), coding(segment)), segment);
        });
      },
      "index"_a, "segment"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_inserted_segment", "A copy with this before segments[index], or at the end.",
      [](const AnyReference& self, Argument index, const PlainText& segment, Coding coding) {
        return edited(self, [&](Reference& copy) {
          or_raise(copy.insert_segment(segment_index(copy, index, 1), coding(segment)), segment);
        });
      },
      "index"_a, "segment"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "without_segment", "A copy without segments[index].",
      [](const AnyReference& self, Argument index) {
        return edited(self, [&](Reference& copy) {
          or_raise(copy.erase_segments(segment_index(copy, index)));
        });
      },
      "index"_a);
}

void define_parameter_edits(PyTypeObject* type) {
  define_method(
      type, "with_parameter",
      "A copy in which this is the only parameter with its key. A value of None writes no '='.",
      [](const AnyReference& self, const PlainText& key, Argument value, Coding coding) {
        return edited(self, [&](Reference& copy) {
          edit_parameter(copy, &Reference::set_parameter, key, value, coding);
        });
      },
      "key"_a, "value"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_added_parameters",
      "A copy with a mapping, or an iterable of pairs, at the end of its query. A value that is a "
      "list repeats its key.",
      [](const AnyReference& self, Argument parameters, Coding coding) {
        return edited(self, [&](Reference& copy) {
          for_each_field(parameters, [&](const PlainText& key, Argument value) {
            edit_parameter(copy, &Reference::append_parameter, key, value, coding);
          });
        });
      },
      "parameters"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "without_parameter", "A copy without any parameter that has this key.",
      [](const AnyReference& self, const PlainText& key, Coding coding) {
        return edited(self, [&](Reference& copy) { copy.erase_parameters(coding(key)); });
      },
      "key"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "without_parameters_matching",
      "A copy without the parameters whose decoded key matches, as 'utm_*' does. The only wildcard "
      "is '*'.",
      [](const AnyReference& self, const PlainText& pattern) {
        return edited(self,
                      [&](Reference& copy) { copy.erase_parameters_matching(pattern.utf8()); });
      },
      "pattern"_a);
  define_method(
      type, "with_sorted_parameters",
      "A copy with its parameters in the order of their decoded keys. The sort is stable.",
      [](const AnyReference& self) {
        return edited(self, [](Reference& copy) { copy.sort_parameters(); });
      });
}

}  // namespace

void define_edits(PyTypeObject* reference_type) {
  define_replace(reference_type);
  define_segment_edits(reference_type);
  define_parameter_edits(reference_type);
}

}  // namespace urigram::python

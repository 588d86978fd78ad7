// The methods of a `Reference` that return an edited copy.

#include <optional>
#include <string>
#include <utility>
#include <vector>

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
  if (component == Component::port && PyLong_Check(value.value.ptr()) &&
      !PyBool_Check(value.value.ptr())) {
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

/// `all` holds any segments that are to come first.
void set_segments(Reference& reference, Argument segments, const Coding& coding,
                  std::vector<Content> all = {}) {
  std::vector<PlainText> texts;
  for_each_member(segments,
                  [&](Argument each) { all.push_back(coding(texts.emplace_back(each))); });
  const Status status = reference.set_segments(all);
  if (status) return;
  // The error does not say which text its offset is in, so each is tried alone.
  for (const PlainText& text : texts) or_raise(Reference().append_segment(coding(text)), text);
  raise(status.error());
}

/// A key and a value that a caller gave.
struct GivenParameter {
  GivenParameter(PlainText given_key, Argument given_value) : key(std::move(given_key)) {
    if (!given_value.is_none()) value.emplace(given_value);
  }

  std::optional<Content> value_in(const Coding& coding) const {
    return value ? std::optional(coding(*value)) : std::nullopt;
  }

  /// Raises for the text at fault, which the error of an edit does not name.
  void check(const Coding& coding) const {
    or_raise(Reference().append_parameter(coding(key), std::nullopt), key);
    if (value) or_raise(Reference().append_parameter("", coding(*value)), *value);
  }

  PlainText key;
  std::optional<PlainText> value;
};

void set_parameters(Reference& reference, Argument parameters, const Coding& coding) {
  std::vector<std::pair<Content, std::optional<Content>>> all;
  std::vector<GivenParameter> given;
  for_each_field(parameters, [&](const PlainText& key, Argument value) {
    const GivenParameter& added = given.emplace_back(key, value);
    all.emplace_back(coding(added.key), added.value_in(coding));
  });
  const Status status = reference.set_parameters(all);
  if (status) return;
  for (const GivenParameter& each : given) each.check(coding);
  raise(status.error());
}

/// `added` is escaped already. The items before it are not written again, since an edit would
/// refuse the characters that `allow_bidi` admits.
Reference with_insertion(const View& original, std::size_t offset, std::string_view added) {
  return or_raise(Reference::parse(std::string(original.str()).insert(offset, added),
                                   Rule::iri_reference, Bidi::allow));
}

void add_segments(Reference& reference, Argument segments, const Coding& coding) {
  if (reference.segments().empty()) return set_segments(reference, segments, coding);
  // After a stand-in for the old segments, the new ones get no guard of their own.
  Reference written = reference;
  set_segments(written, segments, coding, {Content::escaped("_")});
  std::string_view added = written.path().substr(written.path().find('_') + 1);
  if (added.empty()) return;
  if (reference.path().ends_with('/')) added.remove_prefix(1);
  reference = with_insertion(reference, reference.layout().path_end, added);
}

void add_parameters(Reference& reference, Argument parameters, const Coding& coding) {
  Reference written = reference;
  set_parameters(written, parameters, coding);
  if (!written.query()) return;
  reference = reference.parameters().empty()
                  ? std::move(written)
                  : with_insertion(reference, reference.layout().query_end,
                                   std::string("&").append(*written.query()));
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
      type, "with_segments",
      "A copy whose path is one segment, or each of an iterable. A '/' in a segment is escaped.",
      [](const AnyReference& self, Argument segments, Coding coding) {
        return edited(self, [&](Reference& copy) { set_segments(copy, segments, coding); });
      },
      "segments"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_added_segments",
      "The same, but after the segments that the path has. They take the place of an empty last "
      "one, so '/a' and '/a/' both become '/a/b'.",
      [](const AnyReference& self, Argument segments, Coding coding) {
        return edited(self, [&](Reference& copy) { add_segments(copy, segments, coding); });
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
          const GivenParameter given(key, value);
          const Status status = copy.set_parameter(coding(key), given.value_in(coding));
          if (status) return;
          given.check(coding);
          raise(status.error());
        });
      },
      "key"_a, "value"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_parameters",
      "A copy whose query is a mapping, or an iterable of pairs. A value that is a list repeats "
      "its key.",
      [](const AnyReference& self, Argument parameters, Coding coding) {
        return edited(self, [&](Reference& copy) { set_parameters(copy, parameters, coding); });
      },
      "parameters"_a, py::kw_only(), "coding"_a = "plain");
  define_method(
      type, "with_added_parameters", "The same, but after the parameters that the query has.",
      [](const AnyReference& self, Argument parameters, Coding coding) {
        return edited(self, [&](Reference& copy) { add_parameters(copy, parameters, coding); });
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

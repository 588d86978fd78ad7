#include "python/reference.hpp"

#include <urigram/mask.hpp>
#include <urigram/origin.hpp>

#include "protocol/answer.hpp"
#include "python/module.hpp"
#include "syntax/unchecked.hpp"

namespace urigram::python {
namespace {

// It lives as long as the process.
PyTypeObject* reference_type = nullptr;

const ReferenceObject& self_of(PyObject* self) { return *reinterpret_cast<ReferenceObject*>(self); }

py::object new_reference(py::object str, const Layout& layout) {
  Py_ssize_t size = PyUnicode_GET_LENGTH(str.ptr());
  const char* utf8 = PyUnicode_IS_ASCII(str.ptr())
                         ? static_cast<const char*>(PyUnicode_DATA(str.ptr()))
                         : PyUnicode_AsUTF8AndSize(str.ptr(), &size);
  auto* const object = utf8 == nullptr ? nullptr : PyObject_New(ReferenceObject, reference_type);
  if (object == nullptr) throw py::error_already_set();
  object->text = str.release().ptr();
  object->view = detail::Unchecked::view({utf8, static_cast<std::size_t>(size)}, layout);
  return py::reinterpret_steal<py::object>(&object->base);
}

py::object new_reference(const Text& text, const Layout& layout) {
  return new_reference(text.is_bytes() ? to_str(text.utf8()) : text.object(), layout);
}

Result<View> parse_text(const Text& text, std::optional<Rule> rule = {}, bool allow_bidi = false) {
  // Python already knows what choosing the rule would search for.
  if (!rule && text.is_ascii_str()) rule = Rule::uri_reference;
  return testing::parse_under(text.utf8(), rule, allow_bidi ? Bidi::allow : Bidi::refuse);
}

constexpr auto parse_reference = [](const Text& text, Argument rule, bool allow_bidi) {
  const Result<View> view = parse_text(text, rule_of(rule), allow_bidi);
  if (view) return new_reference(text, view->layout());
  set_error(view.error(), text);
  return py::object();
};

PyObject* construct(PyTypeObject* /*type*/, PyObject* arguments, PyObject* keywords) {
  static const char* names[] = {"text", "rule", "allow_bidi", nullptr};
  PyObject* text = nullptr;
  PyObject* rule = Py_None;
  int allow_bidi = 0;
  if (PyArg_ParseTupleAndKeywords(arguments, keywords, "O|Op:Reference", const_cast<char**>(names),
                                  &text, &rule, &allow_bidi) == 0) {
    return nullptr;
  }
  return guarded([&] {
    return parse_reference(Text({text, "text"}), {rule, "rule"}, allow_bidi != 0);
  });
}

void destroy(PyObject* self) {
  Py_DECREF(self_of(self).text);
  PyObject_Free(self);
  Py_DECREF(reference_type);
}

PyObject* as_text(PyObject* self) { return py::handle(self_of(self).text).inc_ref().ptr(); }

Py_hash_t hash_text(PyObject* self) { return PyObject_Hash(self_of(self).text); }

PyObject* compare_texts(PyObject* self, PyObject* other, int operation) {
  if (const ReferenceObject* reference = as_reference(other)) other = reference->text;
  if (!PyUnicode_Check(other)) Py_RETURN_NOTIMPLEMENTED;
  return PyUnicode_RichCompare(self_of(self).text, other, operation);
}

// A repr ends up in logs and tracebacks without anyone asking for it.
PyObject* represent(PyObject* self) {
  return guarded([self] {
    const Reference masked = mask_password(self_of(self).view);
    return adopt(PyUnicode_FromFormat("Reference(%R)", to_str(masked.str()).ptr()));
  });
}

py::object part_of(const ReferenceObject& self, View::OptionalText part) {
  return part && PyUnicode_IS_ASCII(self.text) ? ascii_to_str(*part) : to_str_or_none(part);
}

template <class Lambda>
void define_property(const char* name, const char* doc, Lambda read) {
  define_getter<ReferenceObject>(reference_type, name, doc, read);
}

template <Component Part>
void define_component(const char* name, const char* doc) {
  define_property(name, doc,
                  [](const ReferenceObject& self) { return part_of(self, self.view.get(Part)); });
}

py::object port_or_none(const Result<std::uint16_t>& port, const ReferenceObject& self) {
  if (port) return py::int_(*port);
  if (port.error().code != ErrorCode::port_out_of_range) return py::none();
  raise(port.error(), Text({self.text, "self"}));
}

template <class Address>
py::object address_object(const Address& address) {
  const py::bytes packed(reinterpret_cast<const char*>(address.data()), address.size());
  return py::module_::import("ipaddress").attr("ip_address")(packed);
}

void define_components() {
  using enum Component;
  define_component<scheme>("scheme", "As written, or None.");
  define_component<authority>("authority", "The userinfo, host and port as written, or None.");
  define_component<userinfo>("userinfo", "The user and password as written, or None.");
  define_component<user>("user", "The userinfo before its first colon, or None.");
  define_component<password>("password", "The userinfo after its first colon, or None.");
  define_component<host>("host", "As written, with any brackets, or None without an authority.");
  define_component<port>("port_text", "The digits of the port as written, or None.");
  define_component<path>("path", "As written. It may be empty, but is never None.");
  define_component<query>("query", "As written, without the '?', or None.");
  define_component<fragment>("fragment", "As written, without the '#', or None.");
}

void define_host_and_port() {
  define_property("port", "A number, or None if it is absent or empty. Raises Error above 65535.",
                  [](const ReferenceObject& self) -> py::object {
                    // Most have none, and the error that says so would have to be worded.
                    if (!self.view.port()) return py::none();
                    return port_or_none(self.view.port_number(), self);
                  });
  define_property(
      "effective_port", "The port, or else the default of a built-in scheme, or None.",
      [](const ReferenceObject& self) { return port_or_none(effective_port(self.view), self); });
  define_property(
      "host_without_brackets", "'::1' for '[::1]', as a socket takes it, or None.",
      [](const ReferenceObject& self) { return part_of(self, host_without_brackets(self.view)); });
  define_property(
      "host_and_port", "The authority without its userinfo, as in a Host header, or None.",
      [](const ReferenceObject& self) { return part_of(self, host_and_port(self.view)); });
  define_property("host_kind", "'registered-name', 'ipv4', 'ipv6', 'ip-future', or None.",
                  [](const ReferenceObject& self) -> py::object {
                    if (!self.view.has_authority()) return py::none();
                    return ascii_to_str(name_of(self.view.host_kind()));
                  });
  define_property("ip_address", "The host as an address of the ipaddress module, or None.",
                  [](const ReferenceObject& self) -> py::object {
                    if (const auto ipv4 = self.view.ipv4_address()) return address_object(*ipv4);
                    if (const auto ipv6 = self.view.ipv6_address()) return address_object(*ipv6);
                    return py::none();
                  });
}

/// `scratch` saves an allocation for each item of a path or a query.
py::object decoded_str(const Decoded& text, std::string& scratch) {
  scratch.clear();
  text.append_to(scratch);
  return to_str(scratch);
}

void define_decoding() {
  define_property("segments", "A list of the path's decoded segments: '/a/b' has 'a' and 'b'.",
                  [](const ReferenceObject& self) {
                    py::list segments;
                    std::string scratch;
                    for (const Decoded segment : self.view.decoded_segments()) {
                      segments.append(decoded_str(segment, scratch));
                    }
                    return segments;
                  });
  define_property(
      "parameters",
      "A list of the query's decoded (key, value) pairs. The value is None if there is "
      "no '='. A '+' stays a plus; parse_form reads it as a space.",
      [](const ReferenceObject& self) {
        py::list parameters;
        std::string scratch;
        for (const Parameter each : self.view.parameters()) {
          const std::optional<Decoded> value = each.decoded_value();
          parameters.append(py::make_tuple(decoded_str(each.decoded_key(), scratch),
                                           value ? decoded_str(*value, scratch) : py::none()));
        }
        return parameters;
      });
  define_method(
      reference_type, "decoded", "A component with its escapes decoded, or None if it is absent.",
      [](const AnyReference& self, Argument component) -> py::object {
        const std::optional<Decoded> part = self.view.decoded(component_of(component));
        return part ? to_str(part->str()) : py::none();
      },
      "component"_a);
}

void define_protocols() {
  define_method(reference_type, "__bytes__", "The text in UTF-8.",
                [](const Text& self) { return py::bytes(self.utf8()); });
  define_method(
      reference_type, "__format__", "Formats the text.",
      [](const Text& self, Argument spec) { return self.object().attr("__format__")(spec.value); },
      "format_spec"_a);
  define_method(reference_type, "__reduce__", "For pickle and copy.", [](Argument self) {
    return py::make_tuple(py::type::handle_of(self.value),
                          py::make_tuple(py::str(self.value), py::none(), true));
  });
}

PyTypeObject* define_reference_type(py::module_& module) {
  return define_type<ReferenceObject>(
      module, "urigram.Reference",
      "Reference(text, rule=None, allow_bidi=False)\n--\n\n"
      "A valid URI or IRI reference; the arguments are those of parse.\n\n"
      "It is immutable, so each edit returns a new one. It compares and hashes as its text, which "
      "str() gives. Its repr hides any password.",
      {{Py_tp_new, reinterpret_cast<void*>(construct)},
       {Py_tp_dealloc, reinterpret_cast<void*>(destroy)},
       {Py_tp_str, reinterpret_cast<void*>(as_text)},
       {Py_tp_repr, reinterpret_cast<void*>(represent)},
       {Py_tp_hash, reinterpret_cast<void*>(hash_text)},
       {Py_tp_richcompare, reinterpret_cast<void*>(compare_texts)}});
}

}  // namespace

const ReferenceObject* as_reference(py::handle object) noexcept {
  return Py_TYPE(object.ptr()) == reference_type ? &self_of(object.ptr()) : nullptr;
}

AnyReference::AnyReference(Argument argument) : text(argument) {
  const ReferenceObject* parsed = as_reference(argument.value);
  view = parsed != nullptr ? parsed->view : or_raise(parse_text(text), text);
}

py::object to_object(const Reference& reference) {
  return new_reference(to_str(reference.str()), reference.layout());
}

py::object to_object(const Reference& reference, const AnyReference& input) {
  if (reference.str() != input.view.str()) return to_object(reference);
  return new_reference(input.text, reference.layout());
}

std::optional<Rule> rule_of(Argument argument) {
  if (argument.is_none()) return std::nullopt;
  return named(argument, rule_named,
               "URI, URI-reference, absolute-URI, relative-ref, IRI, IRI-reference, absolute-IRI, "
               "irelative-ref");
}

Component component_of(Argument argument) {
  return named(argument, component_named,
               "scheme, authority, userinfo, user, password, host, port, path, query, fragment");
}

void define_reference(py::module_& module) {
  reference_type = define_reference_type(module);
  define_components();
  define_host_and_port();
  define_decoding();
  define_protocols();
  define_edits(reference_type);
  define_function(module, "parse",
                  "The Reference that the text spells, or a ParseError.\n\n"
                  "By default it may be any URI or IRI reference. `rule` narrows that: 'URI' asks "
                  "for ASCII and a scheme. `allow_bidi` admits the bidirectional formatting "
                  "characters that RFC 3987 section 4.1 forbids.",
                  parse_reference, "text"_a, "rule"_a = py::none(), "allow_bidi"_a = false);
}

}  // namespace urigram::python

// Percent-coding and forms.

#include <urigram/form.hpp>
#include <urigram/percent.hpp>

#include "python/items.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"

namespace urigram::python {
namespace {

/// Gives the type that it is given.
py::object decoded(Argument argument, Result<std::string> (*decode)(std::string_view)) {
  const Text text(argument, Text::Surrogates::stand_for_bytes);
  const std::string bytes = or_raise(decode(text.utf8()), text);
  return text.is_bytes() ? py::bytes(bytes) : to_str(bytes);
}

/// Most text has no escape, and finding that out is quicker than putting it in UTF-8.
bool is_str_without_escape(py::handle text) {
  return PyUnicode_CheckExact(text.ptr()) &&
         PyUnicode_FindChar(text.ptr(), '%', 0, PY_SSIZE_T_MAX, 1) == -1;
}

py::object encoded_str(const Text& input, std::string_view ascii) {
  return input.is_bytes() || ascii != input.utf8() ? ascii_to_str(ascii) : input.object();
}

}  // namespace

void define_coding(py::module_& module) {
  define_function(
      module, "percent_encode",
      "Escapes all but unreserved characters, as one segment, key or value needs. Given a "
      "component, it keeps what that can hold, such as the '/' of a 'path'.",
      [](const PlainText& text, Argument component) {
        const Component place = component.is_none() ? Component::none : component_of(component);
        return encoded_str(text, percent_encode(text.utf8(), place));
      },
      "text"_a, "component"_a = py::none());
  define_function(
      module, "percent_decode",
      "Decodes escapes once: a str to a str, and bytes to bytes. A stray '%' is a ParseError.",
      [](Argument text) {
        if (is_str_without_escape(text.value))
          return py::reinterpret_borrow<py::object>(text.value);
        return decoded(text, percent_decode);
      },
      "text"_a);
  define_function(
      module, "form_encode", "Escapes one key or value of a form, with '+' for a space.",
      [](const PlainText& text) { return encoded_str(text, form_encode(text.utf8())); }, "text"_a);
  define_function(
      module, "form_decode", "As percent_decode, but '+' is a space.",
      [](Argument text) { return decoded(text, form_decode); }, "text"_a);
  define_function(
      module, "parse_form",
      "The decoded (key, value) pairs of a query or of the body of a form, as a browser reads "
      "them: '+' is a space, a stray '%' is itself, and a key without '=' has an empty value.",
      [](Argument text) {
        const FormData form(Text(text, Text::Surrogates::stand_for_bytes).utf8());
        py::list fields;
        for (const auto& [key, value] : form)
          fields.append(py::make_tuple(to_str(key), to_str(value)));
        return fields;
      },
      "text"_a);
  define_function(
      module, "write_form",
      "'key=value&key=value' from a mapping or an iterable of pairs, escaped as a browser does. "
      "A value that is a list repeats its key.",
      [](Argument fields) {
        std::string form;
        for_each_field(fields, [&](const PlainText& key, Argument value) {
          append_form_field(form, key.utf8(), PlainText(value).utf8());
        });
        return ascii_to_str(form);
      },
      "fields"_a);
}

}  // namespace urigram::python

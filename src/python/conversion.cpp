// Conversions among URIs, IRIs and SRIs, domain names, and what is known of each scheme.

#include <urigram/convert.hpp>
#include <urigram/fields.hpp>
#include <urigram/hostname.hpp>
#include <urigram/international.hpp>

#include "python/items.hpp"
#include "python/matches.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"

namespace urigram::python {
namespace {

struct SchemeSet {
  SchemeSet(py::handle texts, bool with_built_in)
      : schemes(with_built_in ? Schemes() : Schemes::none()), built_in(with_built_in) {
    for_each_member({texts, "profiles"}, [this](Argument member) {
      const Text profile(member);
      or_raise(schemes.add(profile.utf8()), profile);
      profiles.append(profile.object());
    });
  }

  Schemes schemes;
  // For pickling.
  py::list profiles;
  bool built_in;
};

Form form_of(Argument name) {
  return named(name, form_named, "uri, iri, half-way, sri-json, sri-xml, path");
}

void define_schemes(py::module_& module) {
  define_class<SchemeSet>(module, "Schemes",
                          "A set of known schemes: the built-in ones, unless `built_in` is false, "
                          "and those of some profiles in ABNF.")
      .def(py::init<py::handle, bool>(), "profiles"_a = py::tuple(), "built_in"_a = true)
      .def("__contains__",
           [](const SchemeSet& self, py::handle scheme) {
             return self.schemes.contains(Text({scheme, "scheme"}).utf8());
           })
      .def("__reduce__", [](const SchemeSet& self) {
        return py::make_tuple(py::type::of<SchemeSet>(),
                              py::make_tuple(py::tuple(self.profiles), self.built_in));
      });
  define_function(
      module, "check_scheme",
      "Raises Error unless the profile of its scheme accepts the URI or IRI.",
      [](const AnyReference& uri, Argument schemes) {
        or_raise(check_scheme(uri.view, schemes_of(schemes)), uri.text);
        return py::none();
      },
      "uri"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "fields_of",
      "A Match for each part that the scheme gives the URI, such as the addresses of a mailto:. "
      "Raises as check_scheme does.",
      [](const AnyReference& uri, Argument schemes) {
        return MatchList(uri.text).of(or_raise(fields_of(uri.view, schemes_of(schemes)), uri.text));
      },
      "uri"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "decode_data", "The media type and the bytes of a data: URI.",
      [](const AnyReference& uri) {
        const DataContent content = or_raise(decode_data(uri.view), uri.text);
        return py::make_tuple(to_str(content.media_type), py::bytes(content.bytes));
      },
      "uri"_a);
}

void define_domains(py::module_& module) {
  define_function(
      module, "domain_to_ascii", "The name to look up, in lower case with A-labels (UTS #46).",
      [](const Text& name) { return to_str(or_raise(domain_to_ascii(name.utf8()), name)); },
      "name"_a);
  define_function(
      module, "domain_to_unicode",
      "The name to show. A label that mixes scripts, as an imitation may, stays in ASCII unless "
      "`mixed_scripts` is true.",
      [](const Text& name, bool mixed_scripts) {
        const MixedScripts mixed = mixed_scripts ? MixedScripts::decode : MixedScripts::keep_ascii;
        return to_str(or_raise(domain_to_unicode(name.utf8(), mixed), name));
      },
      "name"_a, py::kw_only(), "mixed_scripts"_a = false);
}

void define_forms(py::module_& module) {
  define_function(
      module, "to_uri",
      "The URI for an IRI: domain names become A-labels, and all else beyond ASCII is escaped.",
      [](const AnyReference& iri, Argument schemes) {
        return to_object(or_raise(to_uri(iri.view, schemes_of(schemes)), iri.text), iri);
      },
      "iri"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "to_iri", "The IRI for a URI, with Unicode wherever that is safe to show.",
      [](const AnyReference& uri, Argument schemes) {
        return to_object(to_iri(uri.view, schemes_of(schemes)), uri);
      },
      "uri"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "convert",
      "An identifier as 'uri', 'iri', 'half-way', 'sri-json', 'sri-xml' or 'path'. The options are "
      "those of the command `urigram convert`.",
      [](Argument given, Argument to, Argument from, bool generic, bool nfc, Argument percent,
         bool indent, Argument path_style, Argument schemes) {
        const auto source = from.is_none() ? std::nullopt : std::optional(form_of(from));
        const Text text(given, source == Form::path ? Text::Surrogates::stand_for_bytes
                                                    : Text::Surrogates::refused);
        const auto converted =
            convert(text.utf8(), form_of(to),
                    {.from = source,
                     .generic = generic,
                     .nfc = nfc,
                     .percent = named(percent, percent_named, "escaped, doubled"),
                     .indent = indent,
                     .path_style = path_style_of(path_style),
                     .schemes = schemes_of(schemes)});
        if (!converted) raise_in_document(converted.error(), text);
        return to_str(*converted);
      },
      "text"_a, "to"_a, py::kw_only(), "from_"_a = py::none(), "generic"_a = false, "nfc"_a = false,
      "percent"_a = "escaped", "indent"_a = false, "path_style"_a = "native",
      "schemes"_a = py::none());
}

}  // namespace

const Schemes& schemes_of(Argument argument) {
  static const Schemes built_in;
  if (argument.is_none()) return built_in;
  if (!py::isinstance<SchemeSet>(argument.value)) argument.refuse_type("Schemes or None");
  return argument.value.cast<const SchemeSet&>().schemes;
}

void define_conversion(py::module_& module) {
  define_match(module);
  define_schemes(module);
  define_domains(module);
  define_forms(module);
}

}  // namespace urigram::python

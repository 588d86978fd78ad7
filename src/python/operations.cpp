// Resolving, normalizing, origins, repair and file paths.

#include <urigram/compare.hpp>
#include <urigram/file_path.hpp>
#include <urigram/mask.hpp>
#include <urigram/origin.hpp>
#include <urigram/repair.hpp>
#include <urigram/request_target.hpp>
#include <urigram/resolve.hpp>

#include "python/module.hpp"
#include "python/reference.hpp"

namespace urigram::python {
namespace {

Normalization normalization_of(Argument level, Argument schemes) {
  return {named(level, level_named, "syntax, scheme"), schemes_of(schemes)};
}

using Normalizer = Reference (*)(const ViewArgument&, const Normalization&);

Normalizer normalizer_for(Argument form) {
  if (form.is_none()) return normalize;
  return one_of<Normalizer>(form, {{"uri", normalize_uri}, {"iri", normalize_iri}});
}

/// A string, or an object such as a `pathlib.Path`.
struct FilePath : PlainText {
  explicit FilePath(Argument path) : PlainText({adopt(PyOS_FSPath(path.value.ptr())), path.name}) {}
};

void define_resolution(py::module_& module) {
  define_function(
      module, "resolve",
      "The target of a reference, by RFC 3986 section 5.2. The base needs a scheme, unless "
      "`relative_base` is true.",
      [](const AnyReference& base, const AnyReference& reference, bool relative_base) {
        return to_object(or_raise(relative_base ? resolve_relative(base.view, reference.view)
                                                : resolve(base.view, reference.view),
                                  base.text),
                         reference);
      },
      "base"_a, "reference"_a, py::kw_only(), "relative_base"_a = false);
  define_function(
      module, "relativize", "A shortest reference that resolves against the base to the target.",
      [](const AnyReference& base, const AnyReference& target) {
        return to_object(or_raise(relativize(base.view, target.view)));
      },
      "base"_a, "target"_a);
}

void define_normalization(py::module_& module) {
  define_function(
      module, "normalize",
      "The normal form, at the level 'syntax' or 'scheme' (RFC 3986 section 6.2). It is a URI if "
      "the reference is ASCII and else an IRI, unless `to` is 'uri' or 'iri'.",
      [](const AnyReference& reference, Argument level, Argument to, Argument schemes) {
        return to_object(normalizer_for(to)(reference.view, normalization_of(level, schemes)),
                         reference);
      },
      "reference"_a, "level"_a = "syntax", py::kw_only(), "to"_a = py::none(),
      "schemes"_a = py::none());
  define_function(
      module, "equivalent", "Whether the two have the same normal form as URIs.",
      [](const AnyReference& a, const AnyReference& b, Argument level, Argument schemes) {
        return py::bool_(equivalent(a.view, b.view, normalization_of(level, schemes)));
      },
      "a"_a, "b"_a, "level"_a = "syntax", py::kw_only(), "schemes"_a = py::none());
}

void define_origins(py::module_& module) {
  define_function(
      module, "origin",
      "The scheme, the host and any port but the default, in normal form (RFC 6454). Raises Error "
      "if there is no host, or the scheme has no default port.",
      [](const AnyReference& uri, Argument schemes) {
        return to_object(
            or_raise(origin(uri.view, {Level::scheme, schemes_of(schemes)}), uri.text));
      },
      "uri"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "same_origin", "Whether both have an origin, and it is the same.",
      [](const AnyReference& a, const AnyReference& b, Argument schemes) {
        return py::bool_(same_origin(a.view, b.view, {Level::scheme, schemes_of(schemes)}));
      },
      "a"_a, "b"_a, py::kw_only(), "schemes"_a = py::none());
  define_function(
      module, "origin_form", "The target of an HTTP request for the URI: its path and query.",
      [](const AnyReference& uri) { return to_str(or_raise(origin_form(uri.view), uri.text)); },
      "uri"_a);
  define_function(
      module, "target_uri",
      "The URI that an HTTP request is for, from its target, its Host header and the scheme of "
      "the connection (RFC 9112 section 3.3).",
      [](const Text& target, const Text& host, const Text& scheme) {
        const RequestTarget parsed = or_raise(parse_target(target.utf8()), target);
        const HostField field = or_raise(parse_host_field(host.utf8()), host);
        Result<Reference> uri = target_uri(parsed, field, scheme.utf8());
        const bool is_in_scheme = !uri && uri.error().component == Component::scheme;
        return to_object(or_raise(std::move(uri), is_in_scheme ? scheme : target));
      },
      "target"_a, "host"_a, "scheme"_a);
}

void define_tidying(py::module_& module) {
  define_function(
      module, "repair",
      "Makes a link valid: drops the white space around it, and escapes what cannot stand in its "
      "path, query and fragment. A bad scheme or authority is a ParseError.",
      [](const Text& text, Argument rule) {
        return to_object(
            or_raise(repair(text.utf8(), rule_of(rule).value_or(Rule::iri_reference)), text));
      },
      "text"_a, "rule"_a = py::none());
  define_function(
      module, "with_default_scheme",
      "Parses a link as people type it: 'example.org:8080/a' is given the scheme.",
      [](const Text& text, const Text& scheme) {
        or_raise(check(scheme.utf8(), Production::scheme), scheme);
        return to_object(or_raise(with_default_scheme(text.utf8(), scheme.utf8()), text));
      },
      "text"_a, "scheme"_a);
  define_function(
      module, "mask_password",
      "A copy for logs, with *** for the password, or for a user name that has none.",
      [](const AnyReference& reference) {
        return to_object(mask_password(reference.view), reference);
      },
      "reference"_a);
}

void define_file_paths(py::module_& module) {
  define_function(
      module, "from_file_path", "The file: URI of an absolute POSIX or Windows path (RFC 8089).",
      [](const FilePath& path) { return to_object(or_raise(from_file_path(path.utf8()), path)); },
      "path"_a);
  define_function(
      module, "to_file_path",
      "The path that a file: URI names, in the style 'posix', 'windows' or 'native'. Raises Error "
      "for one that would open some other file.",
      [](const AnyReference& uri, Argument style) {
        return to_str(or_raise(to_file_path(uri.view, path_style_of(style)), uri.text));
      },
      "uri"_a, "style"_a = "native");
  define_function(
      module, "path_under",
      "The file under the folder `root` that the path of a URI, as written, names. Raises Error "
      "for one that would leave the folder.",
      [](const FilePath& root, const Text& path, Argument style) {
        return to_str(or_raise(path_under(root.utf8(), path.utf8(), path_style_of(style)), path));
      },
      "root"_a, "path"_a, "style"_a = "native");
}

}  // namespace

PathStyle path_style_of(Argument argument) {
  return one_of<PathStyle>(argument, {{"native", PathStyle::native},
                                      {"posix", PathStyle::posix},
                                      {"windows", PathStyle::windows}});
}

void define_operations(py::module_& module) {
  define_resolution(module);
  define_normalization(module);
  define_origins(module);
  define_tidying(module);
  define_file_paths(module);
}

}  // namespace urigram::python

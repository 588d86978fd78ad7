// An SRI is read into the tree and written from it. The other forms are references, which are
// converted among themselves without a tree, and reach it through their URI.

#include <urigram/convert.hpp>

#include "ast/uri_mapping.hpp"
#include "convert/reference_forms.hpp"
#include "sri/builder.hpp"
#include "sri/document.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

using Converted = Result<std::string, ConvertError>;

Form source_form(std::string_view text, const ConvertOptions& options) {
  return options.from ? *options.from : detect_form(text);
}

ConvertError document_too_long() {
  return Error(
      ErrorCode::too_long, max_document_size, Component::none,
      "an SRI document may be at most " + std::to_string(max_document_size >> 20U) + " MiB");
}

/// `generic` is about a URI that is written; an SRI's domain stays a DNS name.
ast::DomainSpelling spelling_for(Form to, const ConvertOptions& options) {
  return options.generic && !is_sri(to) ? ast::DomainSpelling::escaped
                                        : ast::DomainSpelling::a_labels;
}

bool build(std::string_view document, Form form, sri::Builder& builder) {
  return form == Form::sri_json ? sri::read_json(document, builder)
                                : sri::read_xml(document, builder);
}

/// Reads the document again, into `tree`, as far as the fault that was found in it. This reading
/// checks all UTF-8, and stops sooner if any is ill-formed.
ConvertError with_position(const ast::Fault& fault, std::string_view document, Form form,
                           Identifier& tree) {
  tree = {};
  sri::Builder builder(document, tree, &fault);
  build(document, form, builder);
  return std::move(builder).error();
}

/// Fills `tree`, and returns the URI that shows it to be valid.
Converted read_document(std::string_view document, Form form, Form to, Identifier& tree,
                        const ConvertOptions& options) {
  if (document.size() > max_document_size) return document_too_long();
  sri::Builder builder(document, tree);
  if (!build(document, form, builder)) {
    // The first reading of JSON may have passed over bytes that are not UTF-8.
    if (form == Form::sri_json && !is_ascii(document))
      return with_position({}, document, form, tree);
    return std::move(builder).error();
  }
  if (options.nfc) ast::put_in_nfc(tree);
  Result<std::string, ast::Fault> uri = ast::uri_of(tree, spelling_for(to, options));
  if (uri) return std::move(*uri);
  return with_position(uri.error(), document, form, tree);
}

Converted write_document(const Identifier& tree, Form to, const ConvertOptions& options) {
  std::string document = to == Form::sri_json ? sri::write_json(tree, options.indent)
                                              : sri::write_xml(tree, options.indent);
  if (document.size() > max_document_size) return document_too_long();
  return document;
}

/// Turns `text`, which is the URI of `tree`, into the form `to`.
void rewrite(Converted& text, const Identifier& tree, Form to, const ConvertOptions& options) {
  if (is_sri(to)) {
    text = write_document(tree, to, options);
  } else if (to != Form::uri || options.percent == Percent::doubled) {
    text = write_as_reference(*text, to, options);
  }
}

Converted convert_document(std::string_view document, Form from, Form to,
                           const ConvertOptions& options) {
  Identifier tree;
  Converted text = read_document(document, from, to, tree, options);
  if (text) rewrite(text, tree, to, options);
  return text;
}

Converted convert_to_document(std::string_view text, Form from, Form to,
                              const ConvertOptions& options) {
  Identifier tree;
  const Status read = read_reference(text, from, tree, options);
  return read ? write_document(tree, to, options) : ConvertError(read.error());
}

Converted check_and_write(const Identifier& tree, Form to, const ConvertOptions& options) {
  Result<std::string, ast::Fault> uri = ast::uri_of(tree, spelling_for(to, options));
  if (!uri) return sri::field_error(uri.error().code, 0, uri.error().cause, uri.error().path);
  Converted text = std::move(*uri);
  rewrite(text, tree, to, options);
  return text;
}

}  // namespace

std::string_view name_of(Form form) noexcept {
  constexpr std::array<std::string_view, all_forms.size()> names = {
      "uri", "iri", "half-way", "sri-json", "sri-xml", "path",
  };
  return names[static_cast<std::size_t>(form)];
}

std::optional<Form> form_named(std::string_view name) noexcept {
  for (const Form form : all_forms) {
    if (name_of(form) == name) return form;
  }
  return std::nullopt;
}

std::optional<Percent> percent_named(std::string_view name) noexcept {
  if (name == "escaped") return Percent::escaped;
  return name == "doubled" ? std::optional(Percent::doubled) : std::nullopt;
}

Form detect_form(std::string_view text) noexcept {
  if (sri::is_utf16_xml(text)) return Form::sri_xml;
  text = sri::from_first_token(text);
  if (text.starts_with('{')) return Form::sri_json;
  return text.starts_with('<') ? Form::sri_xml : Form::iri;
}

Converted convert(std::string_view text, Form to, const ConvertOptions& options) {
  const Form from = source_form(text, options);
  if (is_sri(from)) return convert_document(text, from, to, options);
  if (is_sri(to)) return convert_to_document(text, from, to, options);
  return convert_reference(text, from, to, options);
}

Result<Identifier, ConvertError> read_identifier(std::string_view text,
                                                 const ConvertOptions& options) {
  const Form from = source_form(text, options);
  Identifier tree;
  if (is_sri(from)) {
    const Converted uri = read_document(text, from, Form::uri, tree, options);
    if (!uri) return uri.error();
  } else if (const Status read = read_reference(text, from, tree, options); !read) {
    return ConvertError(read.error());
  }
  return tree;
}

Converted write_identifier(const Identifier& identifier, Form to, const ConvertOptions& options) {
  if (!options.nfc) return check_and_write(identifier, to, options);
  Identifier normalized = identifier;
  ast::put_in_nfc(normalized);
  return check_and_write(normalized, to, options);
}

}  // namespace urigram

#include "convert/reference_forms.hpp"

#include <urigram/compare.hpp>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>

#include "ast/uri_mapping.hpp"
#include "international/nfc.hpp"
#include "syntax/unchecked.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

// The SRI draft (section 4) spells a percent sign `%%` where a URI has `%25`.
constexpr std::string_view doubled_sign = "%%";
constexpr std::string_view escaped_sign = "%25";

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string with_doubled_percent(std::string_view reference) {
  return replace_all(reference, escaped_sign, doubled_sign);
}

std::string with_escaped_percent(std::string_view doubled) {
  return replace_all(doubled, doubled_sign, escaped_sign);
}

/// The offset in `doubled` of what stands at `offset` in `with_escaped_percent(doubled)`.
std::size_t offset_in_doubled(std::string_view doubled, std::size_t offset) noexcept {
  for (std::size_t at = doubled.find(doubled_sign); at < offset;
       at = doubled.find(doubled_sign, at + doubled_sign.size())) {
    --offset;
  }
  return offset;
}

Schemes known_schemes(const ConvertOptions& options) {
  return options.generic ? Schemes::none() : options.schemes;
}

bool has_doubled_percent(Form form, const ConvertOptions& options) {
  return options.percent == Percent::doubled && form != Form::path;
}

/// No mark may join the last digit of an escape, and U+1FEF becomes "`", which then needs one.
std::string iri_in_nfc(std::string_view iri) {
  static constexpr CharSet kept = chars::uri_reference | CharSet::non_ascii();
  std::string composed;
  while (!iri.empty()) {
    const std::string_view run = iri.substr(0, iri.find('%'));
    const std::string_view escape = iri.substr(run.size(), percent::escape_size);
    percent::append_escaped(composed, to_nfc(run), kept);
    composed += escape;
    iri.remove_prefix(run.size() + escape.size());
  }
  return composed;
}

/// An input as a reference, with the text that it needs if that is not the caller's.
class Input {
 public:
  Input(std::string_view text, Form from, const ConvertOptions& options)
      : text_(text), from_(from), options_(options) {}

  Result<View, Error> read() {
    Result<View, Error> view = from_ == Form::path ? read_path() : read_reference();
    if (!view) return placed(view.error());
    if (!options_.nfc || is_nfc(view->str())) return view;
    rewritten_ = iri_in_nfc(view->str());
    return parse(rewritten_, Rule::iri_reference);
  }

  Error placed(Error error) const {
    if (has_doubled_percent(from_, options_)) error.offset = offset_in_doubled(text_, error.offset);
    return error;
  }

 private:
  Result<View, Error> read_path() {
    const Result<Reference> uri =
        from_file_path(options_.nfc ? std::string_view(ast::in_nfc(text_)) : text_);
    if (!uri) return uri.error();
    rewritten_ = uri->str();
    return detail::Unchecked::view(rewritten_, uri->layout());
  }

  Result<View, Error> read_reference() {
    std::string_view text = text_;
    if (has_doubled_percent(from_, options_)) text = rewritten_ = with_escaped_percent(text);
    return parse(text, from_ == Form::uri ? Rule::uri_reference : reference_rule_for(text));
  }

  std::string_view text_;
  Form from_;
  const ConvertOptions& options_;
  std::string rewritten_;
};

Result<std::string> text_of(const Result<Reference>& reference) {
  if (!reference) return reference.error();
  return std::string(reference->str());
}

Result<std::string> from_iri(const View& iri, Form to, const ConvertOptions& options) {
  const Schemes schemes = known_schemes(options);
  switch (to) {
    case Form::iri: return std::string(to_iri(iri, schemes).str());
    case Form::half_way: return text_of(to_half_way(iri, schemes));
    case Form::path: return to_file_path(iri, options.path_style);
    default: return text_of(to_uri(iri, schemes));
  }
}

Result<std::string> from_half_way(const View& half_way, Form to, const ConvertOptions& options) {
  const Schemes schemes = known_schemes(options);
  switch (to) {
    case Form::iri: return std::string(half_way_to_iri(half_way, schemes).str());
    case Form::half_way: return text_of(retry_half_way(half_way, schemes));
    case Form::path: return to_file_path(half_way_to_iri(half_way, schemes), options.path_style);
    default: return text_of(half_way_to_uri(half_way, schemes));
  }
}

Status read_iri(const ViewArgument& iri, Identifier& tree, const Schemes& schemes) {
  if (is_ascii(iri.str())) {
    ast::read_uri(iri, schemes, tree);
    return {};
  }
  const Result<Reference> uri = to_uri(iri, schemes);
  if (!uri) return uri.error();
  ast::read_uri(*uri, schemes, tree);
  return {};
}

std::string_view after_authority(const View& view) {
  return view.str().substr(view.layout().path_begin);
}

/// An IRI shows a domain name alike whether it was escaped or A-labels in any case. An SRI tells
/// these apart, but for the case of a host, so if its IRI would not convert back, it is the URI.
Result<std::string> faithful_iri(const View& uri, const Schemes& schemes) {
  const Reference iri = to_iri(uri, schemes);
  const bool has_escaped_host = uri.host().value_or("").find('%') != std::string_view::npos;
  if (has_escaped_host && iri.host_kind() != uri.host_kind()) return std::string(uri.str());
  if (has_escaped_host || after_authority(iri) != after_authority(uri)) {
    const Result<Reference> back = to_uri(iri, schemes);
    if (!back || (*back != uri && !equivalent(*back, uri))) return std::string(uri.str());
  }
  return std::string(iri.str());
}

Result<std::string, ConvertError> spelt(std::string&& text, Form to,
                                        const ConvertOptions& options) {
  if (has_doubled_percent(to, options)) return with_doubled_percent(text);
  return std::move(text);
}

}  // namespace

Result<std::string, ConvertError> convert_reference(std::string_view text, Form from, Form to,
                                                    const ConvertOptions& options) {
  Input input(text, from, options);
  const Result<View, Error> view = input.read();
  if (!view) return ConvertError(view.error());
  Result<std::string> output =
      from == Form::half_way ? from_half_way(*view, to, options) : from_iri(*view, to, options);
  if (!output) return ConvertError(input.placed(output.error()));
  return spelt(std::move(*output), to, options);
}

Status read_reference(std::string_view text, Form from, Identifier& tree,
                      const ConvertOptions& options) {
  Input input(text, from, options);
  const Result<View, Error> view = input.read();
  if (!view) return view.error();
  const Schemes schemes = known_schemes(options);
  const Status status = from == Form::half_way
                            ? read_iri(half_way_to_iri(*view, schemes), tree, schemes)
                            : read_iri(*view, tree, schemes);
  return status ? status : input.placed(status.error());
}

Result<std::string, ConvertError> write_as_reference(std::string_view uri, Form to,
                                                     const ConvertOptions& options) {
  const Result<View> view = parse(uri);
  if (!view) return ConvertError(view.error());
  Result<std::string> output =
      to == Form::iri ? faithful_iri(*view, known_schemes(options)) : from_iri(*view, to, options);
  if (output) return spelt(std::move(*output), to, options);
  // The offset is one in a URI that the caller has not seen.
  ConvertError error(output.error());
  error.offset = 0;
  return error;
}

}  // namespace urigram

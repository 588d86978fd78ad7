#pragma once

// The laws of SRIs, for the property tests and the fuzzers. Each function returns the law that is
// broken, or nothing.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/convert.hpp>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <urigram/percent.hpp>

#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram::test {

using BrokenLaw = std::string_view;

inline constexpr std::array four_syntaxes = {Form::uri, Form::iri, Form::sri_json, Form::sri_xml};

inline std::optional<std::string> converted(std::string_view text, Form to, bool indent = false) {
  auto result = convert(text, to, {.indent = indent});
  return result ? std::optional(std::move(*result)) : std::nullopt;
}

/// Without what the laws let a trip change: needless escapes, and the case of escapes and of a
/// host with A-labels.
inline std::string essence(std::string_view uri) {
  std::string text;
  percent::append_normalized(text, uri, chars::unreserved);
  const Layout layout = parse(text)->layout();
  std::string host = text.substr(layout.host_begin, layout.host_end - layout.host_begin);
  std::transform(host.begin(), host.end(), host.begin(), ascii::to_lower);
  if (host.find("xn--") != std::string::npos) text.replace(layout.host_begin, host.size(), host);
  return text;
}

inline BrokenLaw check_written_sri(const std::string& sri, Form form) {
  for (const Form via : four_syntaxes) {
    const auto there = converted(sri, via, via == form);
    if (!there || converted(*there, form) != sri) return "a written SRI survives any trip";
  }
  return {};
}

/// For any text that is taken for a URI or IRI.
inline BrokenLaw check_reference(std::string_view text) {
  const auto uri = converted(text, Form::uri);
  for (const Form form : {Form::sri_json, Form::sri_xml}) {
    const auto sri = converted(text, form);
    if (sri.has_value() != uri.has_value()) return "what has a URI has an SRI, and nothing else";
    if (!sri) continue;
    if (printable(*sri) != *sri) return "an SRI holds nothing unseen";
    const auto back = converted(*sri, Form::uri);
    if (!back || essence(*back) != essence(*uri)) return "the SRI has the same URI";
    if (const BrokenLaw law = check_written_sri(*sri, form); !law.empty()) return law;
  }
  return {};
}

/// The bytes that a text stands for, worked out part by part.
inline std::string flattened(const Text& text, Component component) {
  std::string bytes;
  if (component == Component::query && !text.empty() && text[0].kind() == Part::Kind::nested) {
    bytes = "sri=";
  }
  for (const Part& part : text) {
    if (part.identifier() != nullptr) {
      bytes += *write_identifier(*part.identifier(), Form::uri);
    } else if (part.kind() == Part::Kind::domain) {
      const Identifier origin{.authority = Authority{.host = Text(part.text())}};
      bytes += write_identifier(origin, Form::uri)->substr(2);
    } else {
      bytes += part.text();
    }
  }
  return bytes;
}

inline bool holds(View::OptionalText written, const std::optional<Text>& text,
                  Component component) {
  if (!written || !text) return !written && !text;
  return *percent_decode(*written) == flattened(*text, component);
}

inline bool holds_host(std::string_view written, const std::variant<Text, IpAddress>& host) {
  if (const auto* address = std::get_if<IpAddress>(&host)) {
    return written == address->text || written == '[' + address->text + ']';
  }
  const Text& name = std::get<Text>(host);
  if (!name.plain()) return holds(written, name, Component::host);
  return written == flattened({Part::domain(std::string(*name.plain()))}, Component::host);
}

inline bool fields_stay_apart(const View& uri, const Identifier& tree) {
  const std::string path = flattened(tree.path, Component::path);
  const std::string written = *percent_decode(uri.path());
  const bool is_guarded = !tree.authority && (written == "./" + path || written == "/." + path);
  if (written != path && !is_guarded) return false;
  if (uri.scheme() != tree.scheme || uri.has_authority() != tree.authority.has_value())
    return false;
  if (tree.authority &&
      !(holds(uri.userinfo(), tree.authority->user_info, Component::userinfo) &&
        holds_host(*uri.host(), tree.authority->host) && uri.port() == tree.authority->port)) {
    return false;
  }
  return holds(uri.query(), tree.query, Component::query) &&
         holds(uri.fragment(), tree.fragment, Component::fragment);
}

/// For any tree, valid or not.
inline BrokenLaw check_tree(const Identifier& tree) {
  const auto uri = write_identifier(tree, Form::uri);
  for (const Form form : four_syntaxes) {
    const auto written = write_identifier(tree, form);
    if (written.has_value() != uri.has_value()) return "a tree has every syntax or none";
    if (!written && written.error().field.empty()) return "a refusal names the field";
    if (!written || !is_sri(form)) continue;
    for (const Form via : {Form::sri_json, Form::sri_xml}) {
      const auto there = converted(*written, via, true);
      if (!there || converted(*there, Form::uri) != *uri) return "each SRI of a tree has its URI";
    }
  }
  if (!uri) return {};
  const auto view = parse(*uri, Rule::uri_reference);
  if (!view) return "the URI of a tree is valid";
  if (!fields_stay_apart(*view, tree)) return "nothing in one field ends up in another";
  return check_reference(*uri);
}

/// For any text that is taken for an SRI.
inline BrokenLaw check_document(std::string_view document) {
  const auto tree = read_identifier(document);
  if (tree) {
    const auto uri = write_identifier(*tree, Form::uri);
    if (!uri || converted(document, Form::uri) != *uri) return "an accepted SRI has one URI";
    return check_tree(*tree);
  }
  const ConvertError& error = tree.error();
  const std::string message = error.message();
  if (error.line == 0 || error.column == 0 || error.offset > document.size()) {
    return "an error has a place in the document";
  }
  if (!message.starts_with(error.field) || printable(message) != message) {
    return "a message names the field and is safe to print";
  }
  return {};
}

inline BrokenLaw check_text(std::string_view text) {
  return is_sri(detect_form(text)) ? check_document(text) : check_reference(text);
}

}  // namespace urigram::test

#pragma once

// What must hold of every request target and constant, for the harnesses and the tests. Each
// function gives the law that the text breaks, or null.

#include <string>
#include <string_view>
#include <urigram/display.hpp>
#include <urigram/normalize.hpp>
#include <urigram/request_target.hpp>

#include "fuzz/support/parse_laws.hpp"

namespace urigram::fuzz {

/// The code for constant expressions also runs at run time, where it can be given any text.
inline const char* broken_law_of_constants(std::string_view text, Rule rule, Bidi bidi) {
  const Result<View> view = parse(text, rule, bidi);
  if (view.has_value() != (detail::constant::fault_in(text, rule, bidi) == std::string::npos)) {
    return "a constant gets the same verdict";
  }
  if (!view) return nullptr;
  if (detail::constant::layout_of(text) != view->layout()) return "a constant has the same layout";
  const View::OptionalText host = view->host();
  const bool has_same_kind = !host || detail::constant::kind_of_host(*host) == view->host_kind();
  return has_same_kind ? nullptr : "a constant has the same kind of host";
}

inline const char* broken_law_of_target_uri(const RequestTarget& target) {
  const Result<Reference> uri = target_uri(target, *parse_host_field("h:1"), "https");
  if (!uri) return target.has_scheme() || target.has_authority() ? nullptr : "a path has a URI";
  const Result<View> reparsed = parse(uri->str(), Rule::absolute_uri);
  if (!reparsed || reparsed->layout() != uri->layout()) return "the target URI reads back";
  if (target.form() != TargetForm::origin) return nullptr;
  const bool stays_path = uri->path() == target.path() && uri->query() == target.query() &&
                          parse(normalize(*uri).c_str())->authority() == "h:1";
  return stays_path ? nullptr : "an origin-form stays path and query";
}

inline std::string outcome_of(const Result<RequestTarget, ParseError>& target) {
  if (!target) return std::to_string(target.error().offset) + ": " + target.error().message();
  std::string parts(name_of(target->form()));
  for (const Component component : {Component::scheme, Component::authority, Component::host,
                                    Component::port, Component::path, Component::query}) {
    parts += " " + std::string(target->get(component).value_or("-"));
  }
  return parts;
}

inline const char* broken_law_of_targets(std::string_view text, TargetForm form) {
  activate(Isa::scalar);
  const auto target = parse_target(text, form);
  const std::string expected = outcome_of(target);
  for (const Isa isa : available_isas()) {
    activate(isa);
    if (outcome_of(parse_target(text, form)) != expected) return "the kernels agree";
  }
  if (printable(expected) != expected) return "a message is safe to print";
  if (!target) return nullptr;
  if (form != TargetForm::any && target->form() != form) return "it has the form asked for";
  return broken_law_of_target_uri(*target);
}

}  // namespace urigram::fuzz

// Request targets are read by the same three machines as references: see parse.cpp.

#include <urigram/parse.hpp>
#include <urigram/request_target.hpp>

#include "generated/characters.hpp"
#include "generated/reference_table.hpp"
#include "generated/rules.hpp"
#include "syntax/automata.hpp"
#include "syntax/diagnosis.hpp"
#include "syntax/kernels.hpp"
#include "syntax/recognizer.hpp"
#include "syntax/unchecked.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

using ParsedTarget = Result<RequestTarget, ParseError>;

ParsedTarget parse_other_form(std::string_view text, TargetForm form) noexcept {
  if (text.size() > max_size) return too_long();
  const auto allows = [form](TargetForm one) { return form == one || form == TargetForm::any; };
  if (allows(TargetForm::authority)) {
    const std::optional<Layout> layout = automata::match_host_field(text);
    const bool has_port = layout && layout->host_end != layout->path_begin;
    if (has_port) return detail::Unchecked::target(text, *layout);
  }
  if (allows(TargetForm::absolute)) {
    const Result<View> uri = parse(text, Rule::absolute_uri);
    if (uri) return detail::Unchecked::target(text, uri->layout());
  }
  return recognize_target(text, form);
}

bool is_http(std::string_view scheme) {
  return ascii::equal_ignoring_case(scheme, "http") || ascii::equal_ignoring_case(scheme, "https");
}

Error no_host(std::size_t offset) {
  return {ErrorCode::missing_component, offset, Component::host,
          "the request names no host (RFC 9112 section 3.3)"};
}

Result<Reference> uri_of_absolute_form(const View& uri) {
  if (is_http(uri.scheme().value_or(""))) {
    if (uri.host().value_or("").empty()) return no_host(uri.layout().host_begin);
    if (uri.userinfo()) {
      return Error(ErrorCode::invalid_argument, uri.layout().host_begin - 1, Component::userinfo,
                   "the target of a request has no userinfo (RFC 9110 section 4.2.4)");
    }
  }
  return Result<Reference>(std::in_place, uri);
}

}  // namespace

std::string_view name_of(TargetForm form) noexcept {
  static_assert(std::size(target_rules) == all_target_forms.size());
  return target_rules[static_cast<std::size_t>(form)].name;
}

std::optional<TargetForm> target_form_named(std::string_view name) noexcept {
  for (const TargetForm form : all_target_forms) {
    if (ascii::equal_ignoring_case(name, name_of(form))) return form;
  }
  return std::nullopt;
}

ParsedTarget scalar::parse_origin_form(std::string_view text) noexcept {
  if (text.size() > max_size) return too_long();
  const std::optional<Layout> layout = automata::match_origin_form(text);
  if (layout) return detail::Unchecked::target(text, *layout);
  return recognize_target(text, TargetForm::origin);
}

ParsedTarget parse_target(std::string_view text, TargetForm form) noexcept {
  const bool is_origin_form = text.starts_with(delimiter::before_segment) &&
                              (form == TargetForm::any || form == TargetForm::origin);
  if (is_origin_form) [[likely]] {
    return URIGRAM_DISPATCH(parse_origin_form)(text);
  }
  return parse_other_form(text, form);
}

Result<HostField, ParseError> parse_host_field(std::string_view text) noexcept {
  if (text.size() > max_size) return too_long();
  const std::optional<Layout> layout = automata::match_host_field(text);
  if (layout) return detail::Unchecked::host_field(text, *layout);
  return diagnose(text, reference_table::table.advance({reference_table::host_field}, text), {});
}

bool RequestTarget::suits(std::string_view method) const {
  // RFC 9110 section 9.3.6.
  if (form() == TargetForm::authority) {
    return method == "CONNECT" && !host().value_or("").empty() && port_number().has_value();
  }
  return form() == TargetForm::asterisk ? method == "OPTIONS" : method != "CONNECT";
}

Result<Reference> target_uri(const RequestTarget& target, const HostField& host,
                             std::string_view scheme) {
  const View& parts = detail::Unchecked::components(target);
  const TargetForm form = target.form();
  if (form == TargetForm::absolute) return uri_of_absolute_form(parts);
  if (const Status status = check(scheme, Production::scheme); !status) return status.error();

  const View& authority =
      form == TargetForm::authority ? parts : detail::Unchecked::components(host);
  if (authority.layout().host_end == 0) return no_host(0);
  const std::string_view path_and_query = form == TargetForm::origin ? target.str() : "";
  const std::size_t host_begin = scheme.size() + 1 + delimiter::before_authority.size();
  const std::size_t path_begin = host_begin + authority.str().size();
  const std::size_t size = path_begin + path_and_query.size();
  if (size > max_size) return too_long();

  Reference uri;
  detail::Unchecked::text(uri).assign_joined(scheme, std::string_view(&delimiter::after_scheme, 1),
                                             delimiter::before_authority, authority.str(),
                                             path_and_query);
  const auto offset = [](std::size_t at) { return static_cast<std::uint32_t>(at); };
  detail::Unchecked::layout(uri) = {
      offset(scheme.size() + 1),
      offset(host_begin),
      offset(host_begin + authority.layout().host_end),
      offset(path_begin),
      offset(form == TargetForm::origin ? path_begin + target.path().size() : size),
      offset(size)};
  return uri;
}

}  // namespace urigram

#include "editing/component_writer.hpp"

#include <urigram/host.hpp>

namespace urigram::editing {
namespace {

percent::Kept kept_in_iri(const Escaping& escaping) noexcept {
  percent::Kept kept(*escaping.kept);
  kept.iri_component = escaping.component;
  return kept;
}

/// What `scheme` wants escaped in `escaping`, beyond RFC 3986.
std::string_view extra_escapes(const SchemeTraits& scheme, const Escaping& escaping) noexcept {
  const bool is_item = !escaping.delimiters.empty();
  switch (escaping.component) {
    case Component::user:
    case Component::password: return scheme.userinfo.in_item;
    case Component::userinfo: return scheme.userinfo.in_whole;
    case Component::path: return is_item ? scheme.path.in_item : scheme.path.in_whole;
    case Component::query: return is_item ? scheme.query.in_item : scheme.query.in_whole;
    case Component::fragment: return scheme.fragment.in_whole;
    default: return "";
  }
}

}  // namespace

URIGRAM_NEVER_INLINE Status ComponentWriter::write_strictly(Content content,
                                                            const Escaping& escaping,
                                                            const SchemeTraits& scheme) {
  const std::string_view extra = extra_escapes(scheme, escaping);
  if (content.text().find_first_of(extra) == std::string_view::npos)
    return write_by_kind(content, escaping);
  const CharSet kept = *escaping.kept - CharSet(extra);
  const CharSet kept_in_form =
      escaping.kept_in_form != nullptr ? *escaping.kept_in_form - CharSet(extra) : kept;
  Escaping strict = escaping;
  strict.kept = &kept;
  if (escaping.kept_in_form != nullptr) strict.kept_in_form = &kept_in_form;
  return write_by_kind(content, strict);
}

URIGRAM_NEVER_INLINE Status ComponentWriter::write_by_kind(Content content,
                                                           const Escaping& escaping) {
  if (content.kind() == Content::Kind::form) return write_form(content.text(), escaping);
  if (content.kind() == Content::Kind::escaped) return write_verbatim(content.text(), escaping);
  if (is_decoded(content)) {
    write_copied(content, escaping);
    return {};
  }
  write_encoded(content.text(),
                content.kind() == Content::Kind::plain ? *escaping.kept : kept_in_iri(escaping));
  return {};
}

Status ComponentWriter::write_host(Content host) {
  const std::string_view text = host.text();
  if (text.starts_with('[') && text.ends_with(']')) return write_checked(text, Production::host);
  if (host.kind() != Content::Kind::escaped && text.find(':') != std::string_view::npos &&
      parse_ipv6(text)) {
    write("[", text, "]");
    return {};
  }
  // Escaped, a name would count as converted already, and `to_uri` would never give its A-labels.
  if (host.kind() == Content::Kind::plain && !is_ascii(text)) host = Content::international(text);
  return write_content(host, {Component::host, Production::ihost, &chars::reg_name});
}

Status ComponentWriter::write_form(std::string_view text, const Escaping& escaping) {
  if (escaping.kept_in_form == nullptr) {
    return Error(ErrorCode::invalid_argument, 0, escaping.component,
                 "form text is for a query: in the " + std::string(name_of(escaping.component)) +
                     ", '+' is never a space");
  }
  percent::Kept kept(*escaping.kept_in_form);
  kept.space_as_plus = true;
  write_encoded(text, kept);
  return {};
}

void ComponentWriter::write_copied(Content content, const Escaping& escaping) {
  percent::Kept kept = kept_in_iri(escaping);
  kept.escapes = true;
  std::string_view text = content.text();
  while (content.kind() == Content::Kind::decoded_form) {
    const std::size_t plus = text.find('+');
    if (plus == std::string_view::npos) break;
    write_encoded(text.substr(0, plus), kept);
    write(escaping.kept_in_form != nullptr ? "+" : "%20");
    text.remove_prefix(plus + 1);
  }
  write_encoded(text, kept);
}

Status ComponentWriter::write_verbatim(std::string_view text, const Escaping& escaping) {
  // Text in which escaping would change nothing is valid, and vectors find that out sooner.
  percent::Kept kept = kept_in_iri(escaping);
  kept.escapes = true;
  if (percent::escaped_size(text, kept) == text.size()) {
    write(text);
    return {};
  }
  for (const char delimiter : escaping.delimiters) {
    if (const std::size_t at = text.find(delimiter); at != std::string_view::npos) {
      std::string escape;
      percent::append_escaped(escape, {&delimiter, 1}, chars::unreserved);
      return Error(ErrorCode::invalid_character, at, escaping.component,
                   std::string("'") + delimiter + "' is a delimiter here: write it as " + escape +
                       " (RFC 3986 section 2.2)");
    }
  }
  return write_checked(text, escaping.production);
}

}  // namespace urigram::editing

#include "editing/patch.hpp"

#include <urigram/host.hpp>

namespace urigram::editing {
namespace {

percent::Kept kept_in_iri(const Slot& slot) noexcept {
  percent::Kept kept(*slot.kept);
  kept.iri_component = slot.component;
  return kept;
}

/// What `scheme` wants escaped in `slot`, beyond RFC 3986.
std::string_view extra_escapes(const SchemeTraits& scheme, const Slot& slot) noexcept {
  const bool is_item = !slot.delimiters.empty();
  switch (slot.component) {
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

Status Patch::append_strictly(Content content, const Slot& slot) {
  const std::string_view extra = extra_escapes(*strict_, slot);
  if (content.text().find_first_of(extra) == std::string_view::npos)
    return append_by_kind(content, slot);
  const CharSet kept = *slot.kept - CharSet(extra);
  const CharSet kept_in_form =
      slot.kept_in_form != nullptr ? *slot.kept_in_form - CharSet(extra) : kept;
  Slot strict = slot;
  strict.kept = &kept;
  if (slot.kept_in_form != nullptr) strict.kept_in_form = &kept_in_form;
  return append_by_kind(content, strict);
}

Status Patch::append_by_kind(Content content, const Slot& slot) {
  if (content.kind() == Content::Kind::form) return append_form(content.text(), slot);
  if (content.kind() == Content::Kind::escaped) return append_escaped(content.text(), slot);
  append_keeping(content.text(),
                 content.kind() == Content::Kind::plain ? *slot.kept : kept_in_iri(slot));
  return {};
}

Status Patch::append_host(Content host) {
  const std::string_view text = host.text();
  if (text.starts_with('[') && text.ends_with(']')) return append_checked(text, Production::host);
  if (host.kind() != Content::Kind::escaped && text.find(':') != std::string_view::npos &&
      parse_ipv6(text)) {
    append('[');
    append(text);
    append(']');
    return {};
  }
  // Escaped, a name would count as converted already, and `to_uri` would never give its A-labels.
  if (host.kind() == Content::Kind::plain && !is_ascii(text)) host = Content::international(text);
  return append(host, {Component::host, Production::ihost, &chars::reg_name});
}

void Patch::grow(std::size_t more) {
  if (large_.empty()) large_ = str();
  capacity_ = std::max(size_ + more, 2 * capacity_);
  large_.resize(capacity_);
  data_ = large_.data();
}

void Patch::append_keeping(std::string_view text, const percent::Kept& kept) {
  const bool surely_fits = percent::escape_size * text.size() <= capacity_ - size_;
  char* const begin = room_for(surely_fits ? 0 : percent::escaped_size(text, kept));
  size_ += static_cast<std::size_t>(percent::write_escaped(begin, text, kept) - begin);
}

Status Patch::append_form(std::string_view text, const Slot& slot) {
  if (slot.kept_in_form == nullptr) {
    return Error(ErrorCode::invalid_argument, 0, slot.component,
                 "form text is for a query: in the " + std::string(name_of(slot.component)) +
                     ", '+' is never a space");
  }
  percent::Kept kept(*slot.kept_in_form);
  kept.space_as_plus = true;
  append_keeping(text, kept);
  return {};
}

Status Patch::append_escaped(std::string_view text, const Slot& slot) {
  // Text in which escaping would change nothing is valid, and vectors find that out sooner.
  percent::Kept kept = kept_in_iri(slot);
  kept.escapes = true;
  if (percent::escaped_size(text, kept) == text.size()) {
    append(text);
    return {};
  }
  for (const char delimiter : slot.delimiters) {
    if (const std::size_t at = text.find(delimiter); at != std::string_view::npos) {
      std::string escape;
      percent::append_escaped(escape, {&delimiter, 1}, chars::unreserved);
      return Error(ErrorCode::invalid_character, at, slot.component,
                   std::string("'") + delimiter + "' is a delimiter here: write it as " + escape +
                       " (RFC 3986 section 2.2)");
    }
  }
  return append_checked(text, slot.production);
}

}  // namespace urigram::editing

// Setting and removing whole components.

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <urigram/reference.hpp>

#include "editing/editor.hpp"
#include "editing/patch.hpp"
#include "operations/address_text.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace editing {
namespace {

constexpr CharSet form_query_chars = (chars::query | CharSet(" ")) - CharSet("+");

constexpr Slot userinfo_slot{Component::userinfo, Production::iuserinfo, &chars::userinfo};
constexpr Slot user_slot{Component::user, Production::iuserinfo, &percent::user_chars, ":"};
constexpr Slot password_slot{Component::password, Production::iuserinfo, &chars::userinfo};
constexpr Slot path_slot{Component::path, Production::ipath, &chars::path};
constexpr Slot query_slot{Component::query, Production::iquery, &chars::query, "",
                          &form_query_chars};
constexpr Slot fragment_slot{Component::fragment, Production::ifragment, &chars::fragment};

Status replace_scheme(Reference& reference, std::string_view scheme) {
  Patch patch;
  if (Status status = patch.append_checked(scheme, Production::scheme); !status) return status;
  patch.append(':');
  return Editor(reference).replace(Component::scheme, patch.str());
}

/// Sets the userinfo, or one half of it while the other stays.
Status replace_userinfo(Reference& reference, Content content, const Slot& slot) {
  Patch patch(reference);
  patch.append("//");
  if (slot.component == Component::password) {
    patch.append(reference.user().value_or(""));
    patch.append(':');
  }
  if (Status status = patch.append(content, slot); !status) return status;
  if (slot.component == Component::user && reference.password()) {
    patch.append(':');
    patch.append(*reference.password());
  }
  patch.append('@');
  return Editor(reference).replace(Component::userinfo, patch.str());
}

Status replace_host(Reference& reference, Content host) {
  Patch patch;
  if (Status status = patch.append_host(host); !status) return status;
  return Editor(reference).replace(Component::host, patch.str());
}

Status replace_port(Reference& reference, std::string_view digits) {
  Patch patch;
  patch.append(':');
  if (Status status = patch.append_checked(digits, Production::port); !status) return status;
  return Editor(reference).replace(Component::port, patch.str());
}

Status replace_piece(Reference& reference, std::string_view delimiter, Content content,
                     const Slot& slot) {
  Patch patch(reference);
  patch.append(delimiter);
  if (Status status = patch.append(content, slot); !status) return status;
  return Editor(reference).replace(slot.component, patch.str());
}

/// Makes the offset of an error in a part of some text an offset in that text.
Error moved_by(Error error, std::size_t distance) noexcept {
  error.offset += distance;
  return error;
}

/// The last `@` ends the userinfo, and the first `:` after it and any `]` starts the port.
Status replace_authority(Reference& reference, Content authority) {
  const std::string_view text = authority.text();
  const std::size_t host_begin = text.rfind('@') + 1;
  const std::size_t literal_end = std::max(host_begin, text.rfind(']') + 1);
  const std::size_t host_end = std::min(text.find(':', literal_end), text.size());

  Patch patch;
  patch.append("//");
  if (host_begin != 0) {
    const Content userinfo(text.substr(0, host_begin - 1), authority.kind());
    if (Status status = patch.append(userinfo, userinfo_slot); !status) return status;
    patch.append('@');
  }
  Span host{patch.size(), 0};
  const Content name(text.substr(host_begin, host_end - host_begin), authority.kind());
  if (const Status status = patch.append_host(name); !status)
    return moved_by(status.error(), host_begin);
  host.end = patch.size();
  if (host_end != text.size()) {
    patch.append(':');
    const Status status = patch.append_checked(text.substr(host_end + 1), Production::port);
    if (!status) return moved_by(status.error(), host_end + 1);
  }
  return Editor(reference).replace_authority(patch.str(), host);
}

}  // namespace
}  // namespace editing

Status Reference::set(Component component, Content content) {
  using namespace editing;
  switch (component) {
    case Component::scheme: return replace_scheme(*this, content.text());
    case Component::authority: return replace_authority(*this, content);
    case Component::userinfo: return replace_userinfo(*this, content, userinfo_slot);
    case Component::user: return replace_userinfo(*this, content, user_slot);
    case Component::password: return replace_userinfo(*this, content, password_slot);
    case Component::host: return replace_host(*this, content);
    case Component::port: return replace_port(*this, content.text());
    case Component::path: return replace_piece(*this, "", content, path_slot);
    case Component::query: return replace_piece(*this, "?", content, query_slot);
    case Component::fragment: return replace_piece(*this, "#", content, fragment_slot);
    case Component::none: break;
  }
  return Error(ErrorCode::invalid_argument, 0, component, "no component was named to set");
}

void Reference::remove(Component component) {
  const Part part = get(component);
  if (!part) return;
  editing::Editor editor(*this);
  const editing::Span span = editor.span_of(*part);
  switch (component) {
    case Component::authority:
    case Component::host: return editor.erase_authority();
    case Component::userinfo:
    case Component::user:
      return editor.erase(Component::userinfo, {span.begin, layout_.host_begin});
    case Component::password: return editor.erase(Component::userinfo, {span.begin - 1, span.end});
    default: return editor.erase(component);
  }
}

Status Reference::set_port_number(std::int64_t number) {
  if (number < 0 || number > UINT16_MAX) {
    return Error(ErrorCode::port_out_of_range, 0, Component::port,
                 "port " + std::to_string(number) + " is not from 0 to 65535");
  }
  std::array<char, sizeof ":65535"> text{':'};
  const char* const end = std::to_chars(&text[1], &text.back(), static_cast<unsigned>(number)).ptr;
  return editing::Editor(*this).replace(Component::port, {text.data(), end});
}

Status Reference::set_host_address(const Ipv4Address& address) {
  return editing::Editor(*this).replace(Component::host, AddressText(address).str());
}

Status Reference::set_host_address(const Ipv6Address& address) {
  return editing::Editor(*this).replace(Component::host, AddressText(address).str());
}

}  // namespace urigram

// Setting and removing whole components.

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <urigram/reference.hpp>

#include "editing/component_writer.hpp"
#include "editing/editor.hpp"
#include "operations/address_text.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace editing {
namespace {

constexpr CharSet form_query_chars = (chars::query | CharSet(" ")) - CharSet("+");

constexpr Escaping userinfo_escaping{Component::userinfo, Production::iuserinfo, &chars::userinfo};
constexpr Escaping user_escaping{Component::user, Production::iuserinfo, &percent::user_chars, ":"};
constexpr Escaping password_escaping{Component::password, Production::iuserinfo, &chars::userinfo};
constexpr Escaping path_escaping{Component::path, Production::ipath, &chars::path};
constexpr Escaping query_escaping{Component::query, Production::iquery, &chars::query, "",
                                  &form_query_chars};
constexpr Escaping fragment_escaping{Component::fragment, Production::ifragment, &chars::fragment};

Status replace_scheme(Reference& reference, std::string_view scheme) {
  ComponentWriter writer(reference);
  if (Status status = writer.write_checked(scheme, Production::scheme); !status) return status;
  writer.write(":");
  return Editor(reference).replace(Component::scheme, writer.view());
}

/// Sets the userinfo, or one half of it while the other stays.
Status replace_userinfo(Reference& reference, Content content, const Escaping& escaping) {
  ComponentWriter writer(reference);
  writer.write("//");
  if (escaping.component == Component::password) {
    writer.write(reference.user().value_or(""), ":");
  }
  if (Status status = writer.write_content(content, escaping); !status) return status;
  if (escaping.component == Component::user && reference.password()) {
    writer.write(":", *reference.password());
  }
  writer.write("@");
  return Editor(reference).replace(Component::userinfo, writer.view());
}

Status replace_host(Reference& reference, Content host) {
  ComponentWriter writer(reference);
  if (Status status = writer.write_host(host); !status) return status;
  return Editor(reference).replace(Component::host, writer.view());
}

Status replace_port(Reference& reference, std::string_view digits) {
  ComponentWriter writer(reference);
  writer.write(":");
  if (Status status = writer.write_checked(digits, Production::port); !status) return status;
  return Editor(reference).replace(Component::port, writer.view());
}

Status replace_piece(Reference& reference, std::string_view delimiter, Content content,
                     const Escaping& escaping) {
  ComponentWriter writer(reference);
  writer.write(delimiter);
  if (Status status = writer.write_content(content, escaping); !status) return status;
  return Editor(reference).replace(escaping.component, writer.view());
}

/// Makes the offset of an error in a part of some text an offset in that text.
Error moved_by(Error error, std::size_t distance) noexcept {
  error.offset += distance;
  return error;
}

/// The last `@` ends the userinfo, and the first `:` after it and any `]` starts the port.
URIGRAM_NEVER_INLINE Status replace_authority(Reference& reference, Content authority) {
  const std::string_view text = authority.text();
  const std::size_t host_begin = text.rfind('@') + 1;
  const std::size_t literal_end = std::max(host_begin, text.rfind(']') + 1);
  const std::size_t host_end = std::min(text.find(':', literal_end), text.size());

  ComponentWriter writer(reference);
  writer.write("//");
  if (host_begin != 0) {
    const Content userinfo(text.substr(0, host_begin - 1), authority.kind());
    if (Status status = writer.write_content(userinfo, userinfo_escaping); !status) return status;
    writer.write("@");
  }
  Span host{writer.size(), 0};
  const Content name(text.substr(host_begin, host_end - host_begin), authority.kind());
  if (const Status status = writer.write_host(name); !status)
    return moved_by(status.error(), host_begin);
  host.end = writer.size();
  if (host_end != text.size()) {
    writer.write(":");
    const Status status = writer.write_checked(text.substr(host_end + 1), Production::port);
    if (!status) return moved_by(status.error(), host_end + 1);
  }
  return Editor(reference).replace_authority(writer.view(), host);
}

}  // namespace
}  // namespace editing

Result<Reference> Reference::parse(std::string_view text, Rule rule, Bidi bidi) {
  const Result<View> view = urigram::parse(text, rule, bidi);
  if (!view) return view.error();
  return Result<Reference>(std::in_place, *view);
}

URIGRAM_INLINE_CALLS Status Reference::set(Component component, Content content) {
  using namespace editing;
  switch (component) {
    case Component::scheme: return replace_scheme(*this, content.text());
    case Component::authority: return replace_authority(*this, content);
    case Component::userinfo: return replace_userinfo(*this, content, userinfo_escaping);
    case Component::user: return replace_userinfo(*this, content, user_escaping);
    case Component::password: return replace_userinfo(*this, content, password_escaping);
    case Component::host: return replace_host(*this, content);
    case Component::port: return replace_port(*this, content.text());
    case Component::path: return replace_piece(*this, "", content, path_escaping);
    case Component::query: return replace_piece(*this, "?", content, query_escaping);
    case Component::fragment: return replace_piece(*this, "#", content, fragment_escaping);
    case Component::none: break;
  }
  return Error(ErrorCode::invalid_argument, 0, component, "no component was named to set");
}

URIGRAM_INLINE_CALLS void Reference::remove(Component component) {
  editing::Editor editor(*this);
  // An absent query or fragment is an empty piece, so these need not be looked up.
  if (component == Component::query) return editor.erase(Component::query);
  if (component == Component::fragment) return editor.erase(Component::fragment);
  const auto part = get(component);
  if (!part) return;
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

URIGRAM_INLINE_CALLS Status Reference::set_port_number(std::int64_t number) {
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

#pragma once

// Decides what a written SRI holds, and in which order. How that is spelt is up to a `Syntax`:
//
//     open(field), close(field)              a field that holds fields
//     string(field, text), number(field, n)  a field that holds characters
//     open_parts(field), close_parts(field)  a text in several parts
//     plain(text), open_part(), close_part() one of those; the pair encloses one field

#include <string>
#include <string_view>
#include <urigram/identifier.hpp>

#include "ast/presentable.hpp"
#include "international/idna.hpp"
#include "sri/structure.hpp"
#include "text/hex.hpp"

namespace urigram::sri {

template <class Syntax>
class Walk {
 public:
  explicit Walk(Syntax& out) noexcept : out_(out) {}

  void identifier(const Identifier& id) {
    out_.open(Field::sri);
    if (id.scheme) out_.string(Field::scheme, *id.scheme);
    if (id.authority) authority(*id.authority);
    if (id.path.plain() != default_path(id.authority.has_value())) text(Field::path, id.path);
    if (id.query) text(Field::query, *id.query);
    if (id.fragment) text(Field::fragment, *id.fragment);
    out_.close(Field::sri);
  }

 private:
  void authority(const Authority& parts) {
    out_.open(Field::authority);
    if (parts.user_info) text(Field::user_info, *parts.user_info);
    host(parts.host);
    if (parts.port) port(*parts.port);
    out_.close(Field::authority);
  }

  void host(const std::variant<Text, IpAddress>& value) {
    out_.open(Field::host);
    if (const Text* name = std::get_if<Text>(&value)) {
      name->plain() ? domain(*name->plain()) : text(Field::domain, *name);
    } else {
      out_.string(Field::ip_address, get<IpAddress>(value).text);
    }
    out_.close(Field::host);
  }

  /// Octets would keep the unseen characters that IDNA drops, so such a name is shown as A-labels.
  void domain(std::string_view name) {
    TextBuffer a_labels;
    const bool use_a_labels = !ast::is_presentable(name) && idna::append_ascii(a_labels, name);
    out_.string(Field::domain, use_a_labels ? a_labels.view() : name);
  }

  void port(std::string_view digits) {
    is_port_number(digits) ? out_.number(Field::port, digits) : out_.string(Field::port, digits);
  }

  void text(Field field, const Text& value) {
    if (const auto plain = value.plain(); plain && ast::is_presentable(*plain)) {
      return out_.string(field, *plain);
    }
    out_.open_parts(field);
    for (const Part& each : value) part(each);
    out_.close_parts(field);
  }

  void part(const Part& value) {
    const auto on_octets = [&](std::string_view run) { octets(run); };
    switch (value.kind()) {
      case Part::Kind::plain:
        return ast::split_presentable(
            value.text(), [&](std::string_view run) { out_.plain(run); }, on_octets);
      case Part::Kind::literal:
        if (value.text().empty()) return literal("");
        return ast::split_presentable(
            value.text(), [&](std::string_view run) { literal(run); }, on_octets);
      case Part::Kind::octets: return octets(value.text());
      case Part::Kind::domain: return in_part([&] { domain(value.text()); });
      case Part::Kind::nested: return in_part([&] { identifier(*value.identifier()); });
      case Part::Kind::nested_literal: return in_part([&] { nested_literal(*value.identifier()); });
    }
  }

  void literal(std::string_view run) {
    in_part([&] { out_.string(Field::literal, run); });
  }

  void nested_literal(const Identifier& id) {
    out_.open(Field::literal);
    identifier(id);
    out_.close(Field::literal);
  }

  void octets(std::string_view bytes) {
    in_part([&] { out_.string(Field::octets, to_hex(bytes)); });
  }

  template <class Write>
  void in_part(Write write) {
    out_.open_part();
    write();
    out_.close_part();
  }

  Syntax& out_;
};

}  // namespace urigram::sri

#include "cli/display/template.hpp"

#include <algorithm>
#include <array>
#include <urigram/display.hpp>
#include <urigram/origin.hpp>
#include <utility>

#include "cli/display/scheme_fields.hpp"
#include "cli/io/exit.hpp"

namespace urigram::cli {
namespace {

constexpr std::array<std::pair<std::string_view, char>, 5> template_escapes = {
    {{"{{", '{'}, {"}}", '}'}, {"\\t", '\t'}, {"\\n", '\n'}, {"\\\\", '\\'}}};

bool remove_suffix(std::string_view& text, std::string_view suffix) {
  const bool has_it = text.ends_with(suffix);
  if (has_it) text.remove_suffix(suffix.size());
  return has_it;
}

std::string_view stored(const std::optional<Decoded>& text, std::string& storage) {
  storage.clear();
  if (text) text->append_to(storage);
  return storage;
}

}  // namespace

Format::Format(std::string_view format) {
  const auto add_literal = [this](char c) {
    if (parts.empty() || parts.back().is_field) parts.emplace_back();
    parts.back().text += c;
    has_tab = has_tab || c == '\t';
  };
  while (!format.empty()) {
    const auto* escape = std::find_if(template_escapes.begin(), template_escapes.end(),
                                      [&](const auto& it) { return format.starts_with(it.first); });
    std::size_t size = 1;
    if (escape != template_escapes.end()) {
      add_literal(escape->second);
      size = escape->first.size();
    } else if (format.front() == '{') {
      size = format.find('}') + 1;
      if (size == 0) throw CommandError("a { is not closed; write {{ for a brace");
      parts.push_back({true, std::string(format.substr(1, size - 2))});
    } else {
      add_literal(format.front());
    }
    format.remove_prefix(size);
  }
}

Template::Template(Format& format, Schemes schemes) : schemes_(std::move(schemes)) {
  for (Format::Part& part : format.parts) {
    if (part.is_field) fields_.emplace_back(field_named(part.text)).part = &part;
  }
}

Template::Field Template::field_named(std::string_view name) const {
  using enum Field::Kind;
  if (name == "input") return {input};
  if (name == "host_kind") return {host_kind};
  if (name == "origin") return {origin};
  if (name == "target") return {target};
  if (name == "port:effective") return {effective_port};
  const std::string unknown = "there is no field {" + printable(name) + '}';
  const auto decoding = remove_suffix(name, ":decoded") ? std::optional(Plus::literal)
                        : remove_suffix(name, ":form")  ? std::optional(Plus::space)
                                                        : std::nullopt;
  if (name.starts_with(parameter_prefix)) {
    return {parameter, std::string(name.substr(parameter_prefix.size())), {}, decoding};
  }
  if (constexpr std::string_view prefix = "fields."; name.starts_with(prefix)) {
    name.remove_prefix(prefix.size());
    if (is_field_name(name, schemes_)) return {scheme_field, std::string(name), {}, decoding};
    throw CommandError(unknown + ", since no scheme's profile has that rule");
  }
  if (const auto part = component_named(name)) return {component, {}, *part, decoding};
  throw CommandError(unknown +
                     "; there are input, host_kind, fields.RULE, origin, target, port:effective, "
                     "and " +
                     std::string(part_names) + ", each also with :decoded or :form");
}

URIGRAM_ALWAYS_INLINE inline std::string_view Template::value_of(Field& field,
                                                                 const View& reference) const {
  switch (field.kind) {
    case Field::Kind::component:
      if (!field.decoding) return reference.get(field.component).value_or("");
      return stored(reference.decoded(field.component, *field.decoding), field.storage);
    case Field::Kind::parameter: {
      const Parameters parameters = reference.parameters();
      const auto found = parameters.find(field.name, field.decoding.value_or(Plus::literal));
      if (found == parameters.end()) return "";
      if (!field.decoding) return (*found).value().value_or("");
      return stored((*found).decoded_value(*field.decoding), field.storage);
    }
    case Field::Kind::host_kind:
      return reference.has_authority() ? name_of(reference.host_kind()) : "";
    case Field::Kind::input: return reference.str();
    case Field::Kind::origin: {
      const Result<Reference> triple = origin(reference, {Level::scheme, schemes_});
      return field.storage = triple ? triple->str() : "null";
    }
    case Field::Kind::target: return field.storage = origin_form(reference).value_or("");
    case Field::Kind::effective_port: {
      const auto port = effective_port(reference, schemes_.added_defaults());
      if (port) return field.storage = std::to_string(*port);
      return reference.port().value_or("");
    }
    case Field::Kind::scheme_field: break;
  }
  return field.storage;
}

Status Template::fill(const View& reference) {
  decoded_.clear();
  for (Field& field : fields_) {
    if (field.kind == Field::Kind::scheme_field) {
      Result<std::string> value = field_value(reference, field.name, field.decoding, schemes_);
      if (!value) return value.error();
      field.storage = *std::move(value);
    }
    field.part->value = value_of(field, reference);
    if (field.decoding) decoded_ += field.part->value;
  }
  return {};
}

}  // namespace urigram::cli

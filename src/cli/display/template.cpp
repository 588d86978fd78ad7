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

std::optional<Parameter> first_parameter(const View& reference, std::string_view key, Plus plus) {
  const Parameters parameters = reference.parameters();
  const auto found = parameters.find(key, plus);
  return found != parameters.end() ? std::optional(*found) : std::nullopt;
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

Template::Template(const Format& format, Schemes schemes)
    : schemes_(std::move(schemes)), has_tab_(format.has_tab) {
  for (const auto& [is_field, text] : format.parts) {
    pieces_.push_back(is_field ? field(text) : Piece{Piece::Kind::literal, text});
  }
}

Template::Piece Template::field(std::string_view name) {
  using enum Piece::Kind;
  if (name == "input") return {whole};
  if (name == "host_kind") return {host_kind};
  if (name == "origin") return {origin};
  if (name == "target") return {target};
  if (name == "port:effective") return {effective_port};
  const std::string given = printable(name);
  const auto decoding = remove_suffix(name, ":decoded") ? Piece::Decoding::percent
                        : remove_suffix(name, ":form")  ? Piece::Decoding::form
                                                        : Piece::Decoding::none;
  if (name.starts_with(parameter_prefix)) {
    return {parameter, std::string(name.substr(parameter_prefix.size())), {}, decoding};
  }
  if (constexpr std::string_view prefix = "fields."; name.starts_with(prefix)) {
    name.remove_prefix(prefix.size());
    if (!is_field_name(name, schemes_)) {
      throw CommandError("there is no field {" + given +
                         "}, since no scheme's profile has that rule");
    }
    has_scheme_fields_ = true;
    return {scheme_field, std::string(name), {}, decoding};
  }
  if (const auto part = component_named(name)) return {component, {}, *part, decoding};
  throw CommandError(
      "there is no field {" + given +
      "}; there are input, host_kind, fields.RULE, origin, target, port:effective, and " +
      std::string(part_names) + ", each also with :decoded or :form");
}

std::string_view Template::as_written(const Piece& piece, const View& reference) const {
  switch (piece.kind) {
    case Piece::Kind::component: return reference.get(piece.component).value_or("");
    case Piece::Kind::host_kind:
      return reference.has_authority() ? name_of(reference.host_kind()) : "";
    case Piece::Kind::whole: return reference.str();
    case Piece::Kind::literal: return piece.text;
    case Piece::Kind::origin: {
      const Result<Reference> triple = origin(reference, {Level::scheme, schemes_});
      return derived_ = triple ? triple->str() : "null";
    }
    case Piece::Kind::target: return derived_ = origin_form(reference).value_or("");
    case Piece::Kind::effective_port: {
      const auto port = effective_port(reference, schemes_.added_defaults());
      if (port) return derived_ = std::to_string(*port);
      return reference.port().value_or("");
    }
    case Piece::Kind::scheme_field: return piece.scheme_field;
    case Piece::Kind::parameter: break;
  }
  const auto parameter = first_parameter(reference, piece.text, Plus::literal);
  return parameter ? parameter->value().value_or("") : "";
}

Status Template::find_scheme_fields(const View& reference) {
  for (Piece& piece : pieces_) {
    if (piece.kind != Piece::Kind::scheme_field) continue;
    std::optional<Plus> plus;
    if (piece.decoding != Piece::Decoding::none) {
      plus = piece.decoding == Piece::Decoding::form ? Plus::space : Plus::literal;
    }
    Result<std::string> value = field_value(reference, piece.text, plus, schemes_);
    if (!value) return value.error();
    piece.scheme_field = *std::move(value);
  }
  return {};
}

std::string_view Template::decode(const View& reference) {
  decoded_.clear();
  for (Piece& piece : pieces_) {
    if (piece.decoding == Piece::Decoding::none) continue;
    const Plus plus = piece.decoding == Piece::Decoding::form ? Plus::space : Plus::literal;
    std::optional<Decoded> value;
    if (piece.kind == Piece::Kind::component) {
      value = reference.decoded(piece.component, plus);
    } else if (piece.kind == Piece::Kind::scheme_field) {
      decoded_ += piece.scheme_field;
    } else if (const auto parameter = first_parameter(reference, piece.text, plus)) {
      value = parameter->decoded_value(plus);
    }
    if (value) value->append_to(decoded_);
    piece.decoded_end = decoded_.size();
  }
  return decoded_;
}

void Template::write(const View& reference, Output& out) const {
  std::size_t decoded_begin = 0;
  for (const Piece& piece : pieces_) {
    if (piece.kind == Piece::Kind::literal) {
      out << piece.text;
    } else if (piece.decoding == Piece::Decoding::none) {
      out << Untrusted{as_written(piece, reference)};
    } else {
      out << Untrusted{{decoded_.data() + decoded_begin, piece.decoded_end - decoded_begin}};
      decoded_begin = piece.decoded_end;
    }
  }
}

}  // namespace urigram::cli

#include "ast/uri_mapping.hpp"
#include "international/nfc.hpp"
#include "text/utf8.hpp"

namespace urigram::ast {
namespace {

void compose(Text& text, std::size_t depth);

void compose(Identifier& id, std::size_t depth) {
  if (depth > max_nesting) return;
  if (id.authority) {
    if (id.authority->user_info) compose(*id.authority->user_info, depth);
    if (Text* name = std::get_if<Text>(&id.authority->host)) compose(*name, depth);
  }
  compose(id.path, depth);
  if (id.query) compose(*id.query, depth);
  if (id.fragment) compose(*id.fragment, depth);
}

Part composed(Text& text, std::size_t index, std::size_t depth) {
  const Part& part = text[index];
  switch (part.kind()) {
    case Part::Kind::plain: return in_nfc(part.text());
    case Part::Kind::literal: return Part::literal(in_nfc(part.text()));
    case Part::Kind::domain: return Part::domain(in_nfc(part.text()));
    case Part::Kind::octets: return part;
    default: break;
  }
  Identifier& nested = *text.identifier(index);
  compose(nested, depth + 1);
  return part.kind() == Part::Kind::nested ? Part::nested(std::move(nested))
                                           : Part::nested_literal(std::move(nested));
}

void compose(Text& text, std::size_t depth) {
  Text result;
  for (std::size_t i = 0; i < text.size(); ++i) result.append(composed(text, i, depth));
  text = std::move(result);
}

}  // namespace

std::string in_nfc(std::string_view text) {
  return utf8::valid_prefix(text) == text.size() ? to_nfc(text) : std::string(text);
}

void put_in_nfc(Identifier& identifier) { compose(identifier, 0); }

}  // namespace urigram::ast

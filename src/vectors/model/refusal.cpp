#include "vectors/model/refusal.hpp"

#include <string>

#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram::vectors {
namespace {

char32_t found_at(std::string_view text, std::size_t offset, compiler::Encoding encoding) {
  if (offset == text.size()) return found_end;
  const auto byte = static_cast<unsigned char>(text[offset]);
  if (byte < 0x80) return byte;
  if (encoding == compiler::Encoding::octets) return found_byte + byte;
  std::size_t begin = offset;
  while (begin > 0 && utf8::is_continuation(text[begin])) --begin;
  const utf8::Character character = utf8::decode(text.substr(begin));
  return begin + character.size > offset ? character.code_point : found_byte + byte;
}

std::string as_abnf(unsigned first, unsigned last) {
  const bool is_quotable =
      first > '"' && first < 0x7F &&
      ascii::to_lower(static_cast<char>(first)) == ascii::to_upper(static_cast<char>(first));
  if (first == last && is_quotable) return describe(first);
  return "%x" + ascii::hex(first, 2) + (first == last ? "" : "-" + ascii::hex(last, 2));
}

std::string bytes_allowed(const Automaton& automaton, StateId state) {
  const auto is_allowed = [&](unsigned byte) {
    return byte < 256 && automaton.next(state, static_cast<std::uint8_t>(byte)) != Automaton::dead;
  };
  std::string list;
  for (unsigned byte = 0; byte < 256; ++byte) {
    if (!is_allowed(byte)) continue;
    const unsigned first = byte;
    while (is_allowed(byte + 1)) ++byte;
    list += (list.empty() ? "" : " / ") + as_abnf(first, byte);
  }
  return list.empty() ? "nothing more" : list;
}

}  // namespace

Error refusal(const Model& model, std::string_view text, std::size_t offset) {
  const std::string_view prefix = text.substr(0, offset);
  const auto& automaton = model.automaton();
  const RuleId rule = automaton ? model.rule_reading(prefix) : model.start();
  std::string message = "found " + describe(found_at(text, offset, model.grammar().encoding));
  if (automaton) {
    message += " in " + model.name_of(rule) + ", where the grammar allows " +
               bytes_allowed(*automaton, automaton->after(automaton->starts.front(), prefix));
  } else {
    message += ", which the grammar of " + model.name_of(rule) + " does not allow here";
  }
  const std::string& citation = model.grammar()[rule].citation;
  if (!citation.empty()) message += " (" + citation + ")";
  return {offset == text.size() ? ErrorCode::unexpected_end : ErrorCode::invalid_character, offset,
          Component::none, std::move(message)};
}

}  // namespace urigram::vectors

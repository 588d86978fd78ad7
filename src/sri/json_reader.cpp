#include "sri/json_reader.hpp"

#include <algorithm>
#include <charconv>

#include "generated/sri_json_parser.hpp"
#include "sri/document.hpp"
#include "syntax/utf8.hpp"

namespace urigram::sri {
namespace {

bool is_key(JsonReader::Token token) {
  return token.kind >= JSON_SCHEME && token.kind <= JSON_UNKNOWN_KEY;
}

/// Punctuation goes in quotes; other tokens are named in words.
std::string name_of(JsonReader::Token token) {
  const std::string name(token.name);
  return name.size() == 1 ? "'" + name + "'" : name;
}

/// The digits of a JSON number that is whole and not negative, be it spelt 80, 80.0 or 8e1.
std::optional<std::string> whole_number(std::string_view number) {
  constexpr long most_added_zeros = 20;
  if (number.front() == '-') return std::nullopt;
  const std::size_t e = std::min(number.find_first_of("eE"), number.size());
  std::string digits(number.substr(0, e));
  long exponent = 0;
  if (e != number.size()) {
    int stated = 0;
    const char* first = &number[number[e + 1] == '+' ? e + 2 : e + 1];
    if (std::from_chars(first, number.data() + number.size(), stated).ec != std::errc()) return {};
    exponent = stated;
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<long>(digits.size() - point);
  }
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return "0";
  for (; exponent < 0 && digits.back() == '0'; ++exponent) digits.pop_back();
  if (exponent < 0 || exponent > most_added_zeros) return std::nullopt;
  return digits.append(static_cast<std::size_t>(exponent), '0');
}

}  // namespace

bool read_json(std::string_view document, Builder& builder) {
  JsonReader reader(document, builder);
  return urigram_sri_json_parse(reader) == 0 && builder.finish();
}

bool JsonReader::enter_array(Lexeme key) { return builder_.enter(key.field, key.offset); }

bool JsonReader::leave_array(Lexeme key) { return builder_.leave(key.field); }

bool JsonReader::port_number(Lexeme key, Lexeme number) {
  if (const auto digits = whole_number(lexer_.source(number))) {
    return builder_.leaf(Field::port, key.offset, *digits);
  }
  return builder_.fail(ErrorCode::invalid_field, number.offset,
                       "expected a port number, found " + ast::quoted(lexer_.source(number)),
                       Field::port);
}

void JsonReader::unexpected(Token found, std::span<const Token> expected) {
  // Every field may be null and nothing else may, so then the fault is in the last key's value.
  const auto is_null = [](Token token) { return token.kind == JSON_NULL; };
  const bool in_value = std::any_of(expected.begin(), expected.end(), is_null);
  const Field last_key = previous_.field;
  const std::optional<Field> child = in_value ? std::optional(last_key) : std::nullopt;

  if (found.kind == JSON_BROKEN_STRING) {
    builder_.fail(ErrorCode::invalid_document, current_.offset + current_.size,
                  lexer_.string_fault(current_), child);
  } else if (is_key(found) && std::any_of(expected.begin(), expected.end(), is_key)) {
    const bool is_known = found.kind != JSON_UNKNOWN_KEY;
    builder_.refuse_field(is_known ? ast::name_of(current_.field) : lexer_.value(current_),
                          current_.offset);
  } else {
    builder_.fail(in_value ? ErrorCode::invalid_field : ErrorCode::invalid_document,
                  current_.offset, "expected " + describe(expected) + ", found " + describe(found),
                  child);
  }
}

void JsonReader::give_up(const char* cause) {
  builder_.fail(ErrorCode::too_deep, current_.offset, cause);
}

std::string JsonReader::describe(Token found) {
  if (is_key(found)) return "a key";
  if (found.kind != JSON_OTHER) return name_of(found);
  if (current_.size != 0) return ast::quoted(lexer_.source(current_));
  const std::string_view rest = document_.substr(current_.offset);
  const std::size_t size = utf8::decode(rest).size;
  return size != 0 ? ast::quoted(rest.substr(0, size)) : "bytes that are not UTF-8";
}

std::string JsonReader::describe(std::span<const Token> expected) const {
  std::vector<std::string> names;
  if (std::any_of(expected.begin(), expected.end(), is_key)) {
    names.push_back("a quoted key (" + builder_.allowed().names() + ") with its ':'");
  }
  for (const Token token : expected) {
    if (!is_key(token)) names.push_back(name_of(token));
  }
  return one_of(names);
}

}  // namespace urigram::sri

#include "sri/json_reader.hpp"

#include <algorithm>
#include <charconv>

#include "generated/sri_json_parser.hpp"
#include "sri/document.hpp"

namespace urigram::sri {
namespace {

bool is_member(int token) { return token >= JSON_UNKNOWN_KEY; }

bool is_plain_member(int token) {
  return token == JSON_SCHEME || token == JSON_DOMAIN_AUTHORITY || token == JSON_PATH ||
         token == JSON_QUERY || token == JSON_FRAGMENT;
}

bool has_token(const std::vector<int>& tokens, int token) {
  return std::find(tokens.begin(), tokens.end(), token) != tokens.end();
}

/// What `field` may be in `parent`. A part's domain is one string, not a text.
std::string values_of(Field field, Field parent) {
  const MemberTokens tokens = member_tokens(field);
  std::vector<std::string> kinds;
  if (tokens.string != JSON_WRONG_VALUE) kinds.emplace_back("a string");
  if (tokens.number != JSON_WRONG_VALUE) kinds.emplace_back("a number");
  if (tokens.object != JSON_WRONG_VALUE) kinds.emplace_back("an object");
  if (tokens.array != JSON_WRONG_VALUE && parent != Field::part) kinds.emplace_back("an array");
  return one_of(kinds);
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
  return JsonReader(document, builder).read();
}

// Most documents are one identifier with a few plain members. Those go straight to the builder, and
// the parser takes over at the first token of any other kind.
bool JsonReader::read() {
  if (!builder_.is_placing_a_fault() && lexer_.skip_opening()) {
    builder_.enter(Field::sri, lexer_.offset());
    for (;;) {
      if (lexer_.is_at_closing()) return builder_.leave(Field::sri);
      const int token = lexer_.next();
      if (!is_plain_member(token)) {
        replay_ = {token, JSON_READ_SO_FAR, JSON_BEGIN_OBJECT};
        to_replay_ = replay_.size();
        break;
      }
      if (!builder_.plain_member(*lexer_.field(), lexer_.offset(), lexer_.text())) return false;
    }
  }
  return urigram_sri_json_parse(*this) == 0 && builder_.finish();
}

bool JsonReader::enter() { return builder_.enter(*lexer_.field(), lexer_.offset()); }

bool JsonReader::leave() { return builder_.leave(builder_.current()); }

bool JsonReader::string() { return builder_.leaf(*lexer_.field(), lexer_.offset(), lexer_.text()); }

bool JsonReader::domain_authority() {
  return builder_.enter(Field::authority, lexer_.offset()) &&
         builder_.enter(Field::host, lexer_.offset()) &&
         builder_.leaf(Field::domain, lexer_.value_offset(), lexer_.text()) &&
         builder_.leave(Field::host) && builder_.leave(Field::authority);
}

bool JsonReader::port_number() {
  if (const auto digits = whole_number(lexer_.text())) {
    return builder_.leaf(Field::port, lexer_.offset(), *digits);
  }
  return builder_.fail(ErrorCode::invalid_field, lexer_.value_offset(),
                       "expected a port number, found " + ast::quoted(lexer_.text()), Field::port);
}

void JsonReader::unexpected(int found, const std::vector<int>& expected) {
  const bool in_object = has_token(expected, JSON_END_OBJECT) || has_token(expected, JSON_SRI);
  if (is_member(found) && in_object) return refuse_member(found);
  if (found == JSON_BROKEN_STRING) {
    builder_.fail(ErrorCode::invalid_document, lexer_.value_offset(), lexer_.string_fault(),
                  lexer_.field());
    return;
  }
  const std::string what = found == JSON_TRAILING_COMMA ? "a ',' with nothing after it"
                                                        : lexer_.describe(lexer_.offset());
  builder_.fail(ErrorCode::invalid_document, lexer_.offset(),
                "expected " + describe(expected, lexer_.follows_value()) + ", found " + what);
}

void JsonReader::refuse_member(int found) {
  if (found == JSON_UNKNOWN_KEY) {
    builder_.refuse_field(lexer_.text(), lexer_.offset());
  } else if (builder_.mention(*lexer_.field(), lexer_.offset())) {
    builder_.fail(ErrorCode::invalid_field, lexer_.value_offset(),
                  "expected " + values_of(*lexer_.field(), builder_.current()) + ", found " +
                      lexer_.describe(lexer_.value_offset()),
                  lexer_.field());
  }
}

void JsonReader::give_up(const char* cause) {
  builder_.fail(ErrorCode::too_deep, lexer_.offset(), cause);
}

std::string JsonReader::describe(const std::vector<int>& expected, bool after_value) const {
  if (has_token(expected, JSON_END)) return "the end of the document";
  if (has_token(expected, JSON_END_ARRAY)) return after_value ? "',' or ']'" : "a string or '{'";
  if (has_token(expected, JSON_BEGIN_OBJECT)) return "'{'";
  if (std::none_of(expected.begin(), expected.end(), is_member)) return "'}'";
  if (after_value) return "',' or '}'";
  if (builder_.allowed().empty()) return "a string in place of this object";
  return "a quoted key (" + builder_.allowed().names() + ") with its ':'";
}

}  // namespace urigram::sri

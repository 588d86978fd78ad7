#include <array>
#include <charconv>
#include <urigram/display.hpp>
#include <urigram/testing/protocol.hpp>

#include "protocol/json_writer.hpp"
#include "protocol/variables.hpp"
#include "sri/json_string.hpp"
#include "text/hex.hpp"

namespace urigram::testing {
namespace {

// Inlined, so that the key is a constant.
URIGRAM_ALWAYS_INLINE inline void write_unless_empty(JsonWriter& json, std::string_view key,
                                                     std::string_view text) {
  if (!text.empty()) json.member(key, text);
}

void write_value(JsonWriter& json, std::string_view key, const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) {
    json.member(key, *text);
  } else if (const auto* truth = std::get_if<bool>(&value)) {
    json.key(key).boolean(*truth);
  } else if (std::holds_alternative<std::nullptr_t>(value)) {
    json.key(key).null();
  }
}

URIGRAM_ALWAYS_INLINE inline void write_component(JsonWriter& json, std::string_view key,
                                                  View::OptionalText text, bool is_plain) {
  if (text && !is_plain) [[unlikely]] {
    json.key(key).string(*text);
  } else {
    text ? json.plain_member(key, *text) : json.member(key, std::nullopt);
  }
}

// These two are apart, which keeps the code for a request to parse small enough to be inlined.
void write_settings(JsonWriter& json, const Request& request) {
  write_unless_empty(json, "level", request.level);
  if (request.op == Op::convert) json.member("to", request.to);
  write_unless_empty(json, "from", request.from);
  write_unless_empty(json, "percent", request.percent);
  if (request.generic) json.key("generic").boolean(true);
  if (request.nfc) json.key("nfc").boolean(true);
  if (request.op == Op::resolve || request.op == Op::relativize) json.member("base", request.base);
}

void write_other_operands(JsonWriter& json, const Request& request) {
  if (request.op == Op::expand) write_variables(json.key("variables"), request.variables);
  if (request.op == Op::equal) json.member("other", request.other);
  if (request.op == Op::set)
    json.member("component", request.component).member("value", request.value);
}

template <class Message>
void write_object(const Message& message, std::string& out) {
  JsonWriter json(out);
  json.begin_object();
  write_members(json, message);
  json.end_object();
  out += '\n';
}

}  // namespace

void write_members(JsonWriter& json, const Greeting& greeting) {
  json.key("protocol").number(protocol_version);
  json.key("name").string(greeting.name).key("version").string(greeting.version);
  json.key("ops").begin_array();
  for (const Op op : greeting.ops) json.plain_string(name_of(op));
  json.end_array();
  json.key("rules").strings(greeting.rules);
  if (!greeting.levels.empty()) json.key("levels").strings(greeting.levels);
  if (!greeting.forms.empty()) json.key("forms").strings(greeting.forms);
  write_unless_empty(json, "standard", greeting.standard);
  if (!greeting.loses.empty()) json.key("loses").strings(greeting.loses);
  if (!greeting.components) json.key("components").boolean(false);
  if (greeting.limits == Limits{}) return;
  const auto& [port, host_length, length] = greeting.limits;
  json.key("limits").begin_object();
  if (port) json.key("port").number(*port);
  if (host_length) json.key("host_length").number(*host_length);
  if (length) json.key("length").number(*length);
  json.end_object();
}

void write_members(JsonWriter& json, const Request& request) {
  json.key("op").plain_string(name_of(request.op));
  write_unless_empty(json, "rule", request.rule);
  if (request.op != Op::parse) write_settings(json, request);
  json.member("input", request.input);
  if (request.op != Op::parse) write_other_operands(json, request);
}

void write_members(JsonWriter& json, const Answer& answer) {
  json.key("ok").boolean(answer.ok);
  for (const Component part : answered_components) {
    if (!std::holds_alternative<std::monostate>(answer[part]))
      write_value(json, name_of(part), answer[part]);
  }
  write_value(json, "output", answer.output);
  write_unless_empty(json, "error", answer.error);
  if (answer.offset) json.key("offset").number(*answer.offset);
  if (answer.captures.empty()) return;
  json.key("captures").begin_object();
  for (const auto& [rule, text] : answer.captures) {
    TextBuffer key;
    sri::write_json_text(key, rule);
    json.member(key.view(), text);
  }
  json.end_object();
}

void write_members(JsonWriter& json, const Vector& vector) {
  write_unless_empty(json, "id", vector.id);
  write_members(json, vector.request);
  json.key("expect").begin_object();
  write_members(json, vector.expect);
  json.end_object();
  write_unless_empty(json, "exercises", vector.exercises);
  write_unless_empty(json, "section", vector.section);
  write_unless_empty(json, "why", vector.why);
  if (vector.permitted.empty()) return;
  json.key("standing").plain_string("choice").key("permitted").begin_array();
  for (const auto& [choice, answer] : vector.permitted) {
    json.begin_object().member("choice", choice);
    write_members(json, answer);
    json.end_object();
  }
  json.end_array();
}

void write_components(JsonWriter& json, const View& reference, bool is_plain) {
  write_component(json, "scheme", reference.scheme(), is_plain);
  write_component(json, "userinfo", reference.userinfo(), is_plain);
  write_component(json, "host", reference.host(), is_plain);
  write_component(json, "port", reference.port(), is_plain);
  write_component(json, "path", reference.path(), is_plain);
  write_component(json, "query", reference.query(), is_plain);
  write_component(json, "fragment", reference.fragment(), is_plain);
}

void write_line(const Greeting& greeting, std::string& out) { write_object(greeting, out); }
void write_line(const Request& request, std::string& out) { write_object(request, out); }
void write_line(const Answer& answer, std::string& out) { write_object(answer, out); }
void write_line(const Vector& vector, std::string& out) { write_object(vector, out); }

JsonWriter& JsonWriter::number(std::uint64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  return put(Next::comma, std::string_view(digits.data(), end));
}

JsonWriter& JsonWriter::string(std::string_view text) {
  put(Next::comma, "\"");
  if (!sri::write_json_text(gathered_, text)) sri::write_json_text(gathered_, printable(text));
  gathered_.write("\"");
  return *this;
}

JsonWriter& JsonWriter::strings(std::span<const std::string> texts) {
  begin_array();
  for (const std::string& text : texts) string(text);
  return end_array();
}

void JsonWriter::escape_member(std::string_view bytes) {
  if (sri::write_json_text(gathered_, bytes)) return;
  constexpr std::string_view after_key = "\":\"";
  gathered_.truncate(gathered_.size() - after_key.size());
  gathered_.write("_hex", after_key, to_hex(bytes));
}

void JsonWriter::hand_over() {
  out_ += gathered_.view();
  gathered_.truncate(0);
}

}  // namespace urigram::testing

#include <map>
#include <urigram/display.hpp>
#include <urigram/testing/protocol.hpp>

#include "protocol/json_reader.hpp"
#include "protocol/variables.hpp"
#include "text/ascii.hpp"

namespace urigram::testing {
namespace {

Greeting greeting_from(const JsonFields& fields) {
  if (fields.count("protocol") != protocol_version) {
    fields.fail("protocol", "must be " + std::to_string(protocol_version));
  }
  Greeting greeting{.name = fields.required_text("name"),
                    .version = fields.text("version").value_or(""),
                    .rules = fields.list("rules"),
                    .levels = fields.list("levels"),
                    .forms = fields.list("forms"),
                    .standard = fields.text("standard").value_or(""),
                    .loses = fields.list("loses"),
                    .components = fields.boolean("components").value_or(true)};
  if (fields.node("limits") != nullptr) {
    const JsonFields limits = fields.object("limits");
    greeting.limits = {limits.count("port"), limits.count("host_length"), limits.count("length")};
  }
  if (!fields.has("ops")) fields.fail("ops", "is missing");
  for (const std::string& name : fields.list("ops")) {
    if (const auto op = op_named(name)) greeting.ops.push_back(*op);
  }
  return greeting;
}

Op op_from(const JsonFields& fields) {
  const std::string name = fields.required_text("op");
  const std::optional<Op> op = op_named(name);
  if (!op) fields.fail("op", "names no operation: " + printable(name));
  return op.value_or(Op::parse);
}

Request request_from(const JsonFields& fields) {
  Request request{.op = op_from(fields),
                  .input = fields.required_text("input"),
                  .rule = fields.text("rule").value_or("")};
  switch (request.op) {
    case Op::resolve:
    case Op::relativize: request.base = fields.required_text("base"); break;
    case Op::equal: request.other = fields.required_text("other"); [[fallthrough]];
    case Op::normalize: request.level = fields.text("level").value_or(""); break;
    case Op::set:
      request.component = fields.required_text("component");
      request.value = fields.text("value");
      if (!request.value && !fields.has("value")) fields.fail("value", "is missing");
      break;
    case Op::convert:
      request.to = fields.required_text("to");
      request.from = fields.text("from").value_or("");
      request.percent = fields.text("percent").value_or("");
      request.generic = fields.boolean("generic").value_or(false);
      request.nfc = fields.boolean("nfc").value_or(false);
      break;
    case Op::expand:
      if (const JsonNode* object = fields.node("variables")) {
        request.variables = read_variables(fields.document(), *object);
      }
      break;
    case Op::parse:
    case Op::decode:
    case Op::repair: break;
  }
  return request;
}

std::vector<Capture> captures_from(const JsonFields& fields) {
  std::vector<Capture> captures;
  // A rule may be null under its name, and have its text under `<rule>_hex`.
  std::map<std::string_view, std::size_t> places;
  for (auto [rule, field] : fields.members()) {
    if (rule.ends_with("_hex")) rule.remove_suffix(std::string_view("_hex").size());
    const auto [place, is_new] = places.emplace(rule, captures.size());
    if (is_new) captures.push_back({std::string(rule), std::nullopt});
    if (auto& text = captures[place->second].text; !text) text = field.text(rule);
  }
  return captures;
}

Answer answer_from(const JsonFields& fields) {
  const std::optional<bool> ok = fields.boolean("ok");
  if (!ok) fields.fail("ok", "is missing");
  Answer answer{.ok = ok.value_or(false),
                .output = fields.value("output"),
                .error = fields.text("error").value_or(""),
                .offset = fields.count("offset")};
  for (const Component part : answered_components) {
    answer[part] = fields.value(name_of(part));
    if (std::holds_alternative<bool>(answer[part])) fields.fail(name_of(part), "must be a string");
  }
  if (fields.node("captures") != nullptr)
    answer.captures = captures_from(fields.object("captures"));
  return answer;
}

std::vector<Permitted> permitted_from(const JsonFields& fields) {
  std::vector<Permitted> permitted;
  for (const JsonFields& each : fields.objects("permitted")) {
    permitted.push_back({each.text("choice").value_or(""), answer_from(each)});
  }
  return permitted;
}

Vector vector_from(const JsonFields& fields) {
  return {.request = request_from(fields),
          .expect = answer_from(fields.object("expect")),
          .id = fields.text("id").value_or(""),
          .exercises = fields.text("exercises").value_or(""),
          .section = fields.text("section").value_or(""),
          .why = fields.text("why").value_or(""),
          .permitted = permitted_from(fields)};
}

template <class Message>
Result<Message> read_object(std::string_view line, Message (*from)(const JsonFields&)) {
  JsonDocument document(line);
  Message message = from(JsonFields(document, document.root()));
  if (document.error()) return *document.error();
  return message;
}

}  // namespace

std::string_view name_of(Op op) noexcept {
  switch (op) {
    case Op::parse: return "parse";
    case Op::resolve: return "resolve";
    case Op::relativize: return "relativize";
    case Op::normalize: return "normalize";
    case Op::equal: return "equal";
    case Op::set: return "set";
    case Op::decode: return "decode";
    case Op::repair: return "repair";
    case Op::convert: return "convert";
    case Op::expand: return "expand";
  }
  return {};
}

std::optional<Op> op_named(std::string_view name) noexcept {
  for (const Op op : all_ops) {
    if (name_of(op) == name) return op;
  }
  return std::nullopt;
}

std::string protocol_name(Rule rule) { return ascii::lower_cased(name_of(rule)); }

Result<Greeting> read_greeting(std::string_view line) { return read_object(line, greeting_from); }
Result<Request> read_request(std::string_view line) { return read_object(line, request_from); }
Result<Answer> read_answer(std::string_view line) { return read_object(line, answer_from); }
Result<Vector> read_vector(std::string_view line) { return read_object(line, vector_from); }

}  // namespace urigram::testing

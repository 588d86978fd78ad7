#include "protocol/variables.hpp"

#include <urigram/display.hpp>

#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

class VariableReader {
 public:
  VariableReader(JsonDocument& document, std::string_view name)
      : document_(document), name_(name) {}

  Variable read(const JsonNode& node) const {
    Variable variable{std::string(name_)};
    if (node.type == JsonNode::Type::array || node.type == JsonNode::Type::null) {
      auto& list = variable.value.emplace<Variable::List>();
      for (const JsonNode* it = &node + 1; it != node.next_sibling(); it = it->next_sibling()) {
        if (it->type != JsonNode::Type::null) list.push_back(text_of(*it));
      }
    } else if (node.type == JsonNode::Type::object) {
      auto& pairs = variable.value.emplace<Variable::Pairs>();
      for (const JsonNode* key = &node + 1; key != node.next_sibling();
           key = key[1].next_sibling()) {
        if (key[1].type != JsonNode::Type::null) pairs.emplace_back(key->text(), text_of(key[1]));
      }
    } else {
      variable.value = text_of(node);
    }
    return variable;
  }

 private:
  std::string text_of(const JsonNode& node) const {
    switch (node.type) {
      case JsonNode::Type::boolean: return node.number != 0 ? "true" : "false";
      case JsonNode::Type::count: return std::to_string(node.number);
      case JsonNode::Type::other_number:
      case JsonNode::Type::string: return std::string(node.text());
      default:
        document_.fail("the variable \"" + printable(utf8::truncated(name_, 100)) +
                       "\" has an array or an object as a member, which RFC 6570 cannot expand");
        return {};
    }
  }

  JsonDocument& document_;
  std::string_view name_;
};

}  // namespace

std::vector<Variable> read_variables(JsonDocument& document, const JsonNode& object) {
  std::vector<Variable> variables;
  if (object.type != JsonNode::Type::object) {
    document.fail("the variables must be a JSON object, such as {\"id\":7}");
    return variables;
  }
  for (const JsonNode* key = &object + 1; key != object.next_sibling();
       key = key[1].next_sibling()) {
    variables.push_back(VariableReader(document, key->text()).read(key[1]));
  }
  return variables;
}

void write_variables(JsonWriter& json, std::span<const Variable> variables) {
  json.begin_object();
  for (const auto& [name, value] : variables) {
    json.escaped_key(name);
    if (const auto* list = std::get_if<Variable::List>(&value)) {
      json.strings(*list);
    } else if (const auto* pairs = std::get_if<Variable::Pairs>(&value)) {
      json.begin_object();
      for (const auto& [key, member] : *pairs) json.escaped_key(key).string(member);
      json.end_object();
    } else {
      json.string(std::get<std::string>(value));
    }
  }
  json.end_object();
}

std::vector<TemplateVariable> template_variables(std::span<const Variable> variables) {
  std::vector<TemplateVariable> views;
  views.reserve(variables.size());
  for (const auto& [name, value] : variables) {
    views.push_back({name, std::visit([](const auto& any) { return TemplateValue(any); }, value)});
  }
  return views;
}

}  // namespace urigram::testing

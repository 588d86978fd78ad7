#include "tester/reports/report.hpp"

namespace urigram::testing {
namespace {

using Witness = Confusion::Witness;

/// A parser's name is anyone's text, and `JsonWriter::key` escapes nothing.
std::string as_key(const std::string& name) {
  std::string array;
  JsonWriter(array).begin_array().string(name).end_array();
  return array.substr(2, array.size() - 4);
}

void put_names(JsonWriter& json, std::string_view key, const std::vector<std::string>& names) {
  json.key(key).begin_array();
  for (const std::string& name : names) json.string(name);
  json.end_array();
}

void put_confusion(JsonWriter& json, const Confusion& confusion,
                   const std::vector<std::string>& names) {
  const auto put_map = [&](std::string_view key, std::optional<std::string> Witness::*component) {
    json.key(key).begin_object();
    for (const Confusion::Side& side : confusion.sides) {
      for (const Witness& witness : side) {
        const std::optional<std::string>& text = witness.*component;
        json.key(as_key(names[witness.parser]));
        text ? json.string(*text) : json.null();
      }
    }
    json.end_object();
  };
  json.begin_object().member("input", confusion.input);
  json.member("component", name_of(confusion.component));
  put_map("hosts", &Witness::host);
  put_map("schemes", &Witness::scheme);
  json.key("sides").begin_array();
  for (const Confusion::Side& side : confusion.sides) {
    json.begin_array();
    for (const Witness& witness : side) json.string(names[witness.parser]);
    json.end_array();
  }
  json.end_array().key("pairs").begin_array();
  for (const auto& [one, other] : confusion.pairs) {
    json.begin_array().string(names[one]).string(names[other]).end_array();
  }
  json.end_array().key("count").number(confusion.count).end_object();
}

}  // namespace

void put_confusions(JsonWriter& json, const Confusions& confusions) {
  json.key("compared").begin_object().key("inputs").number(confusions.inputs);
  put_names(json, "parsers", confusions.parsers);
  put_names(json, "cut_short", confusions.cut_short);
  json.end_object().key("confusions").begin_array();
  for (const Confusion& each : confusions.list) put_confusion(json, each, confusions.parsers);
  json.end_array();
}

}  // namespace urigram::testing

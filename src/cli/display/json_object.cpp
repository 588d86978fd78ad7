#include "cli/display/json_object.hpp"

#include <string>
#include <urigram/testing/protocol.hpp>

#include "protocol/json_writer.hpp"
#include "syntax/utf8.hpp"

namespace urigram::cli {
namespace {

using testing::JsonWriter;

/// Writes the parts of one reference. A URI has no character that JSON would escape.
class PartWriter {
 public:
  PartWriter(JsonWriter& json, bool is_uri) : json_(json), is_uri_(is_uri) {}

  void member(std::string_view key, std::optional<std::string_view> text) {
    if (is_uri_ && text) {
      json_.key(key).plain_string(*text);
    } else {
      json_.member(key, text);
    }
  }

  void member(std::string_view key, const std::optional<Decoded>& text) {
    if (text && !is_plain(*text)) {
      json_.member(key, decode(*text));
    } else {
      member(key, text ? std::optional(text->raw()) : std::nullopt);
    }
  }

  void segment(const Decoded& text) {
    if (is_plain(text)) {
      json_.plain_string(text.raw());
    } else if (const std::string_view bytes = decode(text);
               utf8::valid_prefix(bytes) == bytes.size()) {
      json_.string(bytes);
    } else {
      json_.begin_object().member("segment", bytes).end_object();
    }
  }

 private:
  bool is_plain(const Decoded& text) const {
    return is_uri_ && text.raw().find('%') == std::string_view::npos;
  }
  std::string_view decode(const Decoded& text) {
    decoded_.clear();
    text.append_to(decoded_);
    return decoded_;
  }

  JsonWriter& json_;
  bool is_uri_;
  std::string decoded_;
};

}  // namespace

void write_json(std::string_view rule, const View& reference, Output& out) {
  JsonWriter json(out.buffer());
  PartWriter parts(json, reference_rule_for(reference.str()) == Rule::uri_reference);
  json.begin_object().key("ok").boolean(true);
  parts.member("input", reference.str());
  json.key("rule").plain_string(rule);
  for (const Component part : testing::answered_components) {
    parts.member(name_of(part), reference.get(part));
  }
  const HostKind kind = reference.host_kind();
  parts.member("host_kind", kind != HostKind::none ? std::optional(name_of(kind)) : std::nullopt);

  json.key("segments").begin_array();
  for (const Decoded segment : reference.decoded_segments()) {
    parts.segment(segment);
    out.spill();
  }
  json.end_array().key("parameters").begin_array();
  for (const Parameter parameter : reference.parameters()) {
    json.begin_object();
    parts.member("key", parameter.decoded_key());
    parts.member("value", parameter.decoded_value());
    json.end_object();
    out.spill();
  }
  json.end_array().end_object();
  out << '\n';
}

void write_json(std::string_view input, const Error& error, Output& out) {
  JsonWriter json(out.buffer());
  json.begin_object().key("ok").boolean(false).member("input", input);
  json.key("error").string(error.message()).key("code").plain_string(name_of(error.code));
  json.key("offset").number(error.offset);
  if (error.component != Component::none) json.member("component", name_of(error.component));
  json.end_object();
  out << '\n';
}

}  // namespace urigram::cli

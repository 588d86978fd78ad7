#include "cli/display/json_lines.hpp"

#include "protocol/json_writer.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram::cli {

URIGRAM_ALWAYS_INLINE inline void JsonLines::write_decoded(std::string_view key,
                                                           const std::optional<Decoded>& text) {
  if (!text) {
    json_.member(key, std::nullopt);
  } else if (is_verbatim(*text)) {
    json_.plain_member(key, text->raw());
  } else {
    json_.member(key, decode(*text));
  }
}

URIGRAM_ALWAYS_INLINE inline void JsonLines::write_segment(const Decoded& segment) {
  if (is_verbatim(segment)) {
    json_.plain_string(segment.raw());
  } else if (const std::string_view bytes = decode(segment);
             utf8::valid_prefix(bytes) == bytes.size()) {
    json_.string(bytes);
  } else {
    json_.begin_object().member("segment", bytes).end_object();
  }
}

inline bool JsonLines::is_verbatim(const Decoded& text) const {
  return is_plain_ && (!has_escapes_ || text.raw().find('%') == std::string_view::npos);
}

std::string_view JsonLines::decode(const Decoded& text) {
  decoded_.clear();
  text.append_to(decoded_);
  return decoded_;
}

// The object for a query of many empty parameters is 24 times its size.
inline void JsonLines::spill() {
  if (json_.gathered_size() < Output::capacity) return;
  json_.hand_over();
  out_.spill();
}

void JsonLines::write(const View& reference, const FieldsToShow& fields, std::uint64_t line) {
  const std::string_view text = reference.str();
  const Rule default_rule = reference_rule_for(text);
  // No reference has a quotation mark or a backslash.
  is_plain_ = default_rule == Rule::uri_reference || printable_prefix(text) == text.size();
  has_escapes_ = text.find('%') != std::string_view::npos;

  json_.begin_object().key("ok").boolean(true).key("line").number(line);
  is_plain_ ? json_.plain_member("input", text) : json_.member("input", text);
  json_.plain_member("rule", rule_.empty() ? name_of(default_rule) : rule_);
  testing::write_components(json_, reference, is_plain_);
  json_.key("host_kind");
  reference.has_authority() ? json_.plain_string(name_of(reference.host_kind())) : json_.null();

  json_.key("segments").begin_array();
  for (const Decoded segment : reference.decoded_segments()) {
    write_segment(segment);
    spill();
  }
  json_.end_array().key("parameters").begin_array();
  for (const Parameter parameter : reference.parameters()) {
    json_.begin_object();
    write_decoded("key", parameter.decoded_key());
    write_decoded("value", parameter.decoded_value());
    json_.end_object();
    spill();
  }
  json_.end_array();
  if (fields) write_fields(*fields, json_);
  json_.end_object();
  out_ << '\n';
}

void JsonLines::write(const Input& input, const Error& error, std::string_view message) {
  json_.begin_object().key("ok").boolean(false).key("line").number(input.line);
  json_.member("input", input.text);
  json_.key("error").string(message).key("code").plain_string(name_of(error.code));
  json_.key("offset").number(error.offset);
  if (error.component != Component::none) json_.member("component", name_of(error.component));
  json_.end_object();
  out_ << '\n';
}

}  // namespace urigram::cli

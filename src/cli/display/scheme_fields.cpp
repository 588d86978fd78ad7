#include "cli/display/scheme_fields.hpp"

#include <algorithm>
#include <span>
#include <urigram/percent.hpp>
#include <vector>

#include "cli/display/rule_tree.hpp"
#include "text/ascii.hpp"

namespace urigram::cli {
namespace {

bool is_users_own(std::string_view scheme, const Schemes& schemes) {
  return std::ranges::any_of(schemes.added_defaults(), [&](const SchemeDefaults& added) {
    return ascii::equal_ignoring_case(added.name, scheme);
  });
}

}  // namespace

Result<FieldsToShow> fields_to_show(const View& identifier, const Schemes& schemes) {
  const std::string_view scheme = identifier.scheme().value_or("");
  const bool is_hierarchical = identifier.has_authority() || identifier.has_absolute_path();
  if (is_hierarchical ? !is_users_own(scheme, schemes) : !schemes.contains(scheme))
    return FieldsToShow();
  Result<SchemeFields> fields = fields_of(identifier, schemes);
  if (!fields && fields.error().code == ErrorCode::too_long) return fields.error();
  if (!fields || fields->begin() == fields->end()) return FieldsToShow();
  return FieldsToShow(*std::move(fields));
}

void draw_fields(const View& identifier, const SchemeFields& fields, Output& out) {
  const std::size_t begin = identifier.layout().scheme_end;
  RuleTree tree{{"fields", identifier.str().substr(begin), begin, 0}};
  constexpr std::ptrdiff_t most = 1000;
  const std::ptrdiff_t count = fields.end() - fields.begin();
  for (const auto& [rule, text, offset, depth] : std::span(fields.begin(), std::min(count, most))) {
    tree.push_back({rule, text, offset, depth + 1});
  }
  draw_tree(identifier.str(), std::move(tree), out);
  if (count > most) out << "and " << std::to_string(count - most) << " more, which --json gives\n";
}

void write_fields(const SchemeFields& fields, testing::JsonWriter& json) {
  std::vector<std::string_view> written;
  json.key("fields").begin_object();
  for (const SchemeField& field : fields) {
    if (std::ranges::count(written, field.rule) != 0) continue;
    json.key(written.emplace_back(field.rule)).begin_array();
    for (const SchemeField& other : fields) {
      if (other.rule == field.rule) json.string(other.text);
    }
    json.end_array();
  }
  json.end_object();
}

Result<std::string> field_value(const View& identifier, std::string_view rule,
                                std::optional<Plus> decoding, const Schemes& schemes) {
  const std::string_view scheme = identifier.scheme().value_or("");
  if (!schemes.contains(scheme)) return std::string();
  if (decoding && ascii::equal_ignoring_case(rule, "data") &&
      ascii::equal_ignoring_case(scheme, "data") && !is_users_own(scheme, schemes)) {
    Result<DataContent> content = decode_data(identifier);
    if (!content) return content.error();
    return std::move(content->bytes);
  }
  const Result<SchemeFields> fields = fields_of(identifier, rule, schemes);
  if (!fields) return fields.error();
  const std::string_view text = fields->get(rule).value_or("");
  if (!decoding) return std::string(text);
  return decoding == Plus::space ? form_decode(text) : percent_decode(text);
}

}  // namespace urigram::cli

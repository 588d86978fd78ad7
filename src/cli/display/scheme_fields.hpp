#pragma once

// How `parse` shows the fields that a scheme's profile gives an identifier.

#include <optional>
#include <string>
#include <string_view>
#include <urigram/fields.hpp>

#include "cli/io/output.hpp"
#include "protocol/json_writer.hpp"

namespace urigram::cli {

using FieldsToShow = std::optional<SchemeFields>;

/// The fields, if the identifier meets its profile and they tell more than its components: for a
/// user's own scheme, and for those such as mailto whose path does not start with a slash. Fails
/// only if there are too many.
Result<FieldsToShow> fields_to_show(const View& identifier, const Schemes& schemes);

void draw_fields(const View& identifier, const SchemeFields& fields, Output& out);

/// The member "fields": for each rule that matched, an array of its matches.
void write_fields(const SchemeFields& fields, testing::JsonWriter& json);

/// The value of {fields.RULE}, which is empty if the scheme has no profile or the rule no match.
/// With `decoding`, escapes are decoded, and so is the base64 of a data: URI's data.
Result<std::string> field_value(const View& identifier, std::string_view rule,
                                std::optional<Plus> decoding, const Schemes& schemes);

}  // namespace urigram::cli

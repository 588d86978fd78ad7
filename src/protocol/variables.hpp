#pragma once

// The variables of a URI template as a JSON object, for the `expand` request and command.

#include <span>
#include <urigram/template_value.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace urigram::testing {

/// A number is its text as written, and `null` is as undefined as `[]`. Fails the document if
/// `object` is none, or if an array or an object lies within another.
std::vector<Variable> read_variables(JsonDocument& document, const JsonNode& object);

void write_variables(JsonWriter& json, std::span<const Variable> variables);

/// Views of `variables`, for the library.
std::vector<TemplateVariable> template_variables(std::span<const Variable> variables);

}  // namespace urigram::testing

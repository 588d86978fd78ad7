#pragma once

#include <urigram/testing/protocol.hpp>
#include <urigram/view.hpp>

#include "protocol/json_writer.hpp"

namespace urigram::testing {

/// Each writes the keys of a message into the object that is open.
void write_members(JsonWriter& json, const Greeting& greeting);
void write_members(JsonWriter& json, const Request& request);
void write_members(JsonWriter& json, const Answer& answer);
void write_members(JsonWriter& json, const Vector& vector);

/// The components, as an answer to `parse` has them. `is_plain` if the text needs no escapes.
void write_components(JsonWriter& json, const View& reference, bool is_plain);

/// As `write_line(answer(request), out)`, but with no copies of the components.
void write_answer(const Request& request, std::string& out);

}  // namespace urigram::testing

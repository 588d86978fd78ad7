#pragma once

#include <urigram/export.h>

#include <urigram/testing/protocol.hpp>
#include <urigram/view.hpp>

#include "protocol/json_writer.hpp"

namespace urigram::testing {

/// Each writes the keys of a message into the object that is open.
URIGRAM_API void write_members(JsonWriter& json, const Greeting& greeting);
URIGRAM_API void write_members(JsonWriter& json, const Request& request);
URIGRAM_API void write_members(JsonWriter& json, const Answer& answer);
URIGRAM_API void write_members(JsonWriter& json, const Vector& vector);

/// The components, as an answer to `parse` has them. `is_plain` if the text needs no escapes.
URIGRAM_API void write_components(JsonWriter& json, const View& reference, bool is_plain);

/// As `write_line(answer(request), out)`, but with no copies of the components.
URIGRAM_API void write_answer(const Request& request, std::string& out);

}  // namespace urigram::testing

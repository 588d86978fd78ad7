#pragma once

#include <urigram/export.h>

#include <urigram/testing/protocol.hpp>

#include "protocol/json_writer.hpp"

namespace urigram::testing {

/// Each writes the keys of a message into the object that is open.
URIGRAM_API void write_members(JsonWriter& json, const Greeting& greeting);
URIGRAM_API void write_members(JsonWriter& json, const Request& request);
URIGRAM_API void write_members(JsonWriter& json, const Answer& answer);
URIGRAM_API void write_members(JsonWriter& json, const Vector& vector);

}  // namespace urigram::testing

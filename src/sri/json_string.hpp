#pragma once

// The inside of a JSON string (RFC 8259 section 7), for SRIs and for all other JSON that is
// written.

#include <string_view>

#include "text/text_buffer.hpp"

namespace urigram::sri {

/// For text that `printable` leaves as it is, in which only a quotation mark and a backslash need
/// escapes.
void write_printable_json(TextBuffer& out, std::string_view text);

/// Also escapes what is not printable, which a terminal or a line reader could act on. Returns
/// false, having written nothing, if `text` is not UTF-8.
bool write_json_text(TextBuffer& out, std::string_view text);

}  // namespace urigram::sri

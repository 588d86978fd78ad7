#pragma once

// ICU's operations on domain names, which all threads share. Text is at most `max_name_size` long.

#include <cstdint>
#include <string_view>

#include "text/text_buffer.hpp"

namespace urigram::uts46 {

/// The rules that a name breaks, as a set of bits. Nothing is appended unless it is 0.
using Faults = std::uint32_t;

Faults append_to_ascii(TextBuffer& out, std::string_view name);
Faults append_to_unicode(TextBuffer& out, std::string_view name);

/// The rules of RFC 5892 Appendix A for digits and punctuation, which UTS #46 leaves out.
bool breaks_contexto_rule(std::string_view label);

/// Whether a label of well-formed UTF-8 goes beyond the level "highly restrictive" of UTS #39
/// section 5.2.
bool mixes_scripts(std::string_view label);

/// The first rule in `faults`, worded to follow the name or label that breaks it.
std::string_view broken_rule(Faults faults);

bool breaks_bidi_rule(Faults faults);

}  // namespace urigram::uts46

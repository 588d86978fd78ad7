#pragma once

// Domain names by UTS #46: nontransitional, with the STD3, bidi and CONTEXTJ rules. A name here is
// plain text, without escapes. ICU is called only for one with an A-label or text beyond ASCII.

#include <cstddef>
#include <string_view>
#include <urigram/result.hpp>

#include "text/text_buffer.hpp"

namespace urigram::idna {

/// Appends `name` as it is if it is ASCII, and else as lower-case letters, digits, `-`, `_` and `.`
/// that are no IPv4 address. Or appends nothing and fails with `invalid_domain`: the message names
/// the label and the rule, the offset is the label's in `name`, and the component is `host`.
Status append_ascii(TextBuffer& out, std::string_view name);

/// The same, but a name in ASCII is checked and put in lower case too.
Status append_processed(TextBuffer& out, std::string_view name);

/// Appends `name` in lower case, with Unicode for each A-label that converts back and mixes no
/// scripts. False, with nothing appended, if there is no such label, or if `append_ascii` would not
/// give `name` back.
bool append_unicode(TextBuffer& out, std::string_view name);

/// Whether `append_ascii` takes `name`, and none of its labels mixes scripts.
bool is_safe_to_show(std::string_view name);

/// Whether an ASCII name is all numbers, which resolvers take for an address even in such forms as
/// `127.1` and `0x7f000001` (RFC 3986 section 7.4).
bool reads_as_ipv4(std::string_view name) noexcept;

/// An `invalid_domain` that quotes `text`. `what` is "label" or "name".
Error refusal(std::string_view what, std::string_view text, std::size_t offset,
              std::string_view rule);

/// The error for a `name` that would become one of those.
Error address_in_disguise(std::string_view name);

}  // namespace urigram::idna

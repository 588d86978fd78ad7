#pragma once

#include <string_view>
#include <urigram/component.hpp>
#include <urigram/identifier.hpp>

namespace urigram::ast {

/// Appends the parts that `escaped`, a valid piece of a URI's `component`, stands for. They write
/// back as `escaped`, but for the case of escapes and the escapes of unreserved characters.
void append_decoded_parts(Text& text, std::string_view escaped, Component component);

}  // namespace urigram::ast

#pragma once

#include <string_view>
#include <urigram/view.hpp>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// Draws a reference with a line down from each component to its name. One that is too wide for
/// that becomes a plain table. `title` labels the reference itself.
///
///     URI         http://example.com/a?b
///                 ╰┬─╯   ╰────┬────╯├╯ │
///     scheme ···· http        │     │  │
///     host ············· example.com│  │
void write_diagram(std::string_view title, const View& reference, Output& out);

}  // namespace urigram::cli

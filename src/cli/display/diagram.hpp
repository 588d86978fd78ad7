#pragma once

#include <urigram/request_target.hpp>
#include <urigram/view.hpp>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// Draws a reference, leads each component down to its name, and lists the rules that it meets. One
/// that is too wide for that becomes a plain table.
///
///               http://example.com:8080
///               ╰┬─╯   ╰────┬────╯ ╰┬─╯
///     scheme ·· http        │       │
///     host ··········· example.com  │    registered name
///     port ······················· 8080
void write_diagram(const View& reference, Output& out);
void write_diagram(const RequestTarget& target, Output& out);

}  // namespace urigram::cli

#pragma once

// The lines of `parse --json`. Their keys include those of an adapter's answer.

#include <string_view>
#include <urigram/error.hpp>
#include <urigram/view.hpp>

#include "cli/io/output.hpp"

namespace urigram::cli {

void write_json(std::string_view rule, const View& reference, Output& out);
void write_json(std::string_view input, const Error& error, Output& out);

}  // namespace urigram::cli

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace urigram::cli {

enum class Wish : std::uint8_t { run, help };

/// Hands each of a command's arguments to its `Store`. Throws `Trouble` if they do not fit `usage`.
Wish store_arguments(const Usage& usage, std::vector<std::string> arguments);

}  // namespace urigram::cli

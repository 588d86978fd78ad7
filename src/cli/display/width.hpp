#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace urigram::cli {

/// The columns that printable text takes on a terminal: two for 例, none for a combining accent.
std::size_t display_width(std::string_view text);

/// `text`, with spaces after it up to `width` columns.
std::string padded(std::string_view text, std::size_t width);

std::string repeated(std::string_view text, std::size_t times);

/// "1,234,567".
std::string with_commas(std::uint64_t number);

}  // namespace urigram::cli

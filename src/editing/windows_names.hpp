#pragma once

// Why Windows would not take a name as it is. Each returns the reason, or empty text.

#include <string_view>

namespace urigram {

/// For a file or a host.
std::string_view windows_character_fault(std::string_view name) noexcept;

/// For a file or a folder, which also must not be a device or lose its last character.
std::string_view windows_name_fault(std::string_view name) noexcept;

}  // namespace urigram

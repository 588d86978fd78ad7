#pragma once

// Unicode Normalization Form C of well-formed UTF-8, in linear time.

#include <string>
#include <string_view>

namespace urigram {

bool is_nfc(std::string_view text);
std::string to_nfc(std::string_view text);

}  // namespace urigram

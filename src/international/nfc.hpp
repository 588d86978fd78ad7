#pragma once

// Unicode Normalization Form C of well-formed UTF-8, in linear time.

#include <urigram/export.h>

#include <string>
#include <string_view>

namespace urigram {

URIGRAM_API bool is_nfc(std::string_view text);
URIGRAM_API std::string to_nfc(std::string_view text);

}  // namespace urigram

#pragma once

// Unicode Normalization Form C of well-formed UTF-8, in linear time.

#include <string>
#include <string_view>

namespace urigram {

/// A quick check that takes any bytes. It is true only of well-formed UTF-8 in NFC, and of most.
bool is_plainly_nfc(std::string_view bytes);

bool is_nfc(std::string_view text);
std::string to_nfc(std::string_view text);

}  // namespace urigram

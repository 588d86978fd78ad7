#pragma once

#include <unicode/stringpiece.h>
#include <unicode/utypes.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace urigram {

/// For the calls that fail only if ICU lacks its data or memory.
inline void require_success(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

inline icu::StringPiece as_piece(std::string_view text) {
  if (text.size() > INT32_MAX) throw std::length_error("ICU takes less than 2 GiB at a time");
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

}  // namespace urigram

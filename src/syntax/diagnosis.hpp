#pragma once

#include <cstdint>
#include <string_view>
#include <urigram/error.hpp>

#include "syntax/recognizer.hpp"

namespace urigram {

/// Values of Error::Stop::found that are not code points. A byte of ill-formed UTF-8 is added to
/// `found_byte`.
inline constexpr char32_t found_byte = 0x110000;
inline constexpr char32_t found_end = found_byte + 0x100;

/// What the text was meant to be.
struct Expectation {
  bool is_iri = false;
  bool needs_scheme = false;
  /// `none` for a whole reference or authority.
  Component component = Component::none;
};

/// Names the likely cause of a refusal, which may lie before the byte that settled it.
Error diagnose(std::string_view text, recognizer::Progress stop, Expectation expected) noexcept;

}  // namespace urigram

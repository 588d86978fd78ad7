#pragma once

#include <cstdint>
#include <string_view>
#include <urigram/error.hpp>

#include "syntax/recognizer.hpp"

namespace urigram {

/// What the text was meant to be. With an odd size it would be put together in memory.
struct alignas(4) Expectation {
  bool is_iri = false;
  bool needs_scheme = false;
  /// `none` for a whole reference or authority.
  Component component = Component::none;
};

/// Small enough to come back in a register.
struct Cause {
  char32_t found;
  ErrorCode code;
  Component component;
};

/// Names the likely cause of a refusal, which may lie before the byte that settled it.
Cause diagnose(std::string_view text, recognizer::Progress stop, Expectation expected) noexcept;

}  // namespace urigram

#pragma once

#include <cstdint>
#include <string_view>
#include <urigram/error.hpp>

#include "syntax/recognizer.hpp"

namespace urigram {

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

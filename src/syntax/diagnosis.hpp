#pragma once

#include <string_view>
#include <urigram/detail/table.hpp>
#include <urigram/error.hpp>
#include <urigram/request_target.hpp>

namespace urigram {

/// What a text was meant to be. The alignment lets it be built in a register.
struct alignas(4) Intent {
  bool is_iri = false;
  bool needs_scheme = false;
  /// `none` for a whole reference or authority.
  Component component = Component::none;
};

/// The error for a text that the recognizer read as far as `stop`. It names the likely cause, which
/// may lie before that: in "//h:8x/" it is the "x", though only the last slash rules out userinfo.
ParseError diagnose(std::string_view text, detail::Table::Progress stop, Intent intent) noexcept;

/// The same for a request target. The error has no component if the text has the wrong shape for
/// its form, as "index.html" has for all of them.
ParseError diagnose_target(std::string_view text, detail::Table::Progress stop,
                           TargetForm form) noexcept;

}  // namespace urigram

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

struct Cause {
  char32_t found;
  ErrorCode code;
  Component component;
};

/// Why the recognizer stopped. The likely cause may lie before the stop: in "//h:8x/" it is the
/// "x", though only the last slash rules out userinfo.
Cause cause_of(std::string_view text, detail::Table::Progress stop, Intent intent) noexcept;

/// The error for a text that the recognizer read as far as `stop`. Inline, so that it is written
/// where the caller wants it: a copy would wait for each of its small stores.
inline ParseError diagnose(std::string_view text, detail::Table::Progress stop,
                           Intent intent) noexcept {
  const Cause cause = cause_of(text, stop, intent);
  const bool follows_user = cause.code == ErrorCode::colon_in_first_segment &&
                            text.find(detail::delimiter::after_userinfo) < stop.offset;
  return {cause.code, stop.offset, cause.component,
          detail::Stop{cause.found, stop.state, intent.is_iri, follows_user}};
}

/// The same for a request target. The error has no component if the text has the wrong shape for
/// its form, as "index.html" has for all of them.
ParseError diagnose_target(std::string_view text, detail::Table::Progress stop,
                           TargetForm form) noexcept;

}  // namespace urigram

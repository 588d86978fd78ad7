#pragma once

#include <string_view>

namespace urigram {

/// The password in text that starts like `ann:secret@host` or `sip:ann:secret@host`, where no `//`
/// marks an authority. The text need not be valid. Empty if there is none, as in `mailto:ann@host`.
std::string_view bare_password(std::string_view text) noexcept;

}  // namespace urigram

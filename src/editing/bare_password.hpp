#pragma once

#include <string_view>

namespace urigram {

/// The password in `ann:secret@host` or `sip:ann:secret@host`, where no `//` marks an authority. It
/// runs to the last `@`, and need not be valid. Empty if there is none, as in `mailto:ann@host`.
std::string_view bare_password(std::string_view head) noexcept;

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <urigram/reference.hpp>

namespace urigram {

/// A copy for logs, with `***` for the password (RFC 3986 section 3.2.1), or for a user name that
/// has none, which is often a token. It also masks the passwords that the grammar takes for a path,
/// as in `ann:secret@db`, `sip:ann:secret@host` and `jdbc:postgresql://ann:secret@db`.
URIGRAM_API Reference mask_password(const ViewArgument& reference);

}  // namespace urigram

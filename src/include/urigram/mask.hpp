#pragma once

#include <urigram/export.h>

#include <urigram/reference.hpp>

namespace urigram {

/// A copy for logs, with `***` for a password that is not empty (RFC 3986 section 3.2.1).
URIGRAM_API Reference mask_password(const ViewArgument& reference);

}  // namespace urigram

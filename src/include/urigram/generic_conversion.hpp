#pragma once

// Conversions between IRIs and URIs that know no scheme, and so treat a host like any other text.

#include <urigram/portability.h>

#include <urigram/reference.hpp>
#include <urigram/result.hpp>

namespace urigram {

/// Escapes every character beyond ASCII (RFC 3987 section 3.1). Fails only with `too_long`.
URIGRAM_API Result<Reference> to_generic_uri(const ViewArgument& iri);

/// Decodes the escapes of unreserved characters, and of visible ones beyond ASCII that their
/// component may hold (RFC 3987 section 3.2). A name that would become an IPv4 address is kept.
URIGRAM_API Reference to_generic_iri(const ViewArgument& uri);

/// These reuse the memory of `out`, which the input may be a view of. A failure leaves it as is.
URIGRAM_API Status to_generic_uri(const ViewArgument& iri, Reference& out);
URIGRAM_API void to_generic_iri(const ViewArgument& uri, Reference& out);

}  // namespace urigram

#pragma once

// Conversions between IRIs and URIs that know where a scheme keeps its domain names.
// An error's offset is in the text of the argument.

#include <urigram/portability.h>

#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/schemes.hpp>

namespace urigram {

/// Writes each domain name that has characters beyond ASCII as A-labels, or fails with
/// `invalid_domain`, and escapes all other such characters (RFC 3987 section 3.1). A URI stays
/// as it is.
URIGRAM_API Result<Reference> to_uri(const ViewArgument& iri, const Schemes& schemes = {});

/// As `to_generic_iri`, but a label of a domain name, be it an A-label or escaped, is shown in
/// Unicode only if it converts back and mixes no scripts.
URIGRAM_API Reference to_iri(const ViewArgument& uri, const Schemes& schemes = {});

/// These reuse the memory of `out`. The input may be a view of it, and a failure leaves it as is.
URIGRAM_API Status to_uri(const ViewArgument& iri, Reference& out, const Schemes& schemes = {});
URIGRAM_API void to_iri(const ViewArgument& uri, Reference& out, const Schemes& schemes = {});

/// The URI that the scheme's profile verifies, if there is one. Otherwise the generic URI, with
/// `i-` before any scheme. Fails only with `too_long`.
URIGRAM_API Result<Reference> to_half_way(const ViewArgument& iri, const Schemes& schemes = {});

/// Takes off one `i-`, if there is one, and converts to an IRI.
URIGRAM_API Reference half_way_to_iri(const ViewArgument& half_way, const Schemes& schemes = {});

/// Redoes the conversion that `i-` put off, and fails as `check_scheme` does. Without a prefix,
/// a relative reference or an unknown scheme is taken to be converted already.
URIGRAM_API Result<Reference> half_way_to_uri(const ViewArgument& half_way,
                                              const Schemes& schemes = {});

/// Redoes the conversion, and keeps the prefix if it fails again. Fails only with `too_long`.
URIGRAM_API Result<Reference> retry_half_way(const ViewArgument& half_way,
                                             const Schemes& schemes = {});

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <urigram/reference.hpp>
#include <urigram/result.hpp>

namespace urigram {

/// The target of `reference`, by the strict algorithm of RFC 3986 section 5.2. Fails with
/// `missing_component` if `base` has no scheme.
URIGRAM_API Result<Reference> resolve(const ViewArgument& base, const ViewArgument& reference);

/// The same, but `base` may be relative: `a/b` and `../../c` give `../c`. Resolving the result
/// against a URI with an authority or an absolute path gives what the two steps would.
URIGRAM_API Result<Reference> resolve_relative(const ViewArgument& base,
                                               const ViewArgument& reference);

/// A shortest reference that resolves against `base` to `target`, its dot segments removed. Fails
/// with `missing_component` unless both have a scheme.
URIGRAM_API Result<Reference> relativize(const ViewArgument& base, const ViewArgument& target);

/// These reuse the memory of `out`, which either input may be a view of. A failure leaves it as is.
URIGRAM_API Status resolve(const ViewArgument& base, const ViewArgument& reference, Reference& out);
URIGRAM_API Status resolve_relative(const ViewArgument& base, const ViewArgument& reference,
                                    Reference& out);
URIGRAM_API Status relativize(const ViewArgument& base, const ViewArgument& target, Reference& out);

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>

namespace urigram {

/// Makes `text` match `rule`. It drops the spaces and control characters around it, and escapes
/// what cannot stand in its path, query and fragment, so valid text comes back as it is. A bad
/// scheme or authority is an error, since a guess could move the host.
URIGRAM_API Result<Reference> repair(std::string_view text, Rule rule = Rule::iri_reference);

/// Parses a link as people type it: `example.org:8080/a` and `//example.org` are given `scheme`.
/// A link that has a scheme stays as it is, and so does one that plainly has no host, such as `/a`,
/// `../a` or `#a`.
URIGRAM_API Result<Reference> with_default_scheme(std::string_view text, std::string_view scheme,
                                                  Rule rule = Rule::iri_reference);

}  // namespace urigram

#pragma once

// The forms that are not SRIs: uri, iri, half-way and path.

#include <string>
#include <string_view>
#include <urigram/convert.hpp>

namespace urigram {

Result<std::string, ConvertError> convert_reference(std::string_view text, Form from, Form to,
                                                    const ConvertOptions& options);

/// Fills `tree`, which is empty.
Status read_reference(std::string_view text, Form from, Identifier& tree,
                      const ConvertOptions& options);

/// `uri` is that of a tree.
Result<std::string, ConvertError> write_as_reference(std::string_view uri, Form to,
                                                     const ConvertOptions& options);

}  // namespace urigram

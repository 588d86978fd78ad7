#pragma once

// The readers and writers of the two syntaxes.

#include <string>
#include <string_view>
#include <urigram/identifier.hpp>

namespace urigram::sri {

class Builder;

/// If one of these returns false, the builder has the error.
bool read_json(std::string_view document, Builder& builder);
bool read_xml(std::string_view document, Builder& builder);

/// The identifier is one that `uri_of` takes.
std::string write_json(const Identifier& identifier, bool indent);
std::string write_xml(const Identifier& identifier, bool indent);

}  // namespace urigram::sri
